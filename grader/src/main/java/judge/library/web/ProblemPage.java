package judge.library.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import judge.engine.model.Range;
import judge.engine.problem.Summary;
import judge.library.ProblemFilter;
import judge.library.ProblemList;
import judge.platform.web.RequestContext;

/** One page of the list of problems. {@code number} counts from 1. */
public record ProblemPage(ProblemList list, int number) {
    private static final int SIZE = 100;

    static ProblemPage of(ProblemList list, long wanted) {
        return new ProblemPage(list, (int) new Range(1, new ProblemPage(list, 1).last()).clamp(wanted));
    }

    /** As the query states it. A tag or a difficulty may be given several times. */
    public static ProblemFilter filterIn(RequestContext call) {
        Function<String, List<String>> all = name -> call.http.queryParams(name).stream()
                .filter(value -> !value.isEmpty())
                .toList();
        return new ProblemFilter(
                call.query("search"),
                all.apply("tag"),
                all.apply("difficulty"),
                call.query("collection"),
                call.query("status"),
                call.query("list"));
    }

    public int last() {
        return Math.max(1, (list.matching().size() + SIZE - 1) / SIZE);
    }

    public List<Summary> rows() {
        return list.matching()
                .subList((number - 1) * SIZE, Math.min(list.matching().size(), number * SIZE));
    }

    /** The filter again, and one more pair. */
    public String query(String key, int value) {
        ProblemFilter filter = list.filter();
        StringBuilder query = new StringBuilder("/?");
        new TreeMap<>(Map.of(
                        "search",
                        List.of(filter.search()),
                        "tag",
                        filter.tags(),
                        "difficulty",
                        filter.difficulties(),
                        "collection",
                        List.of(filter.collection()),
                        "status",
                        List.of(filter.status()),
                        "list",
                        List.of(filter.list())))
                .forEach((name, values) -> values.stream()
                        .filter(one -> !one.isEmpty())
                        .forEach(one -> query.append(name)
                                .append('=')
                                .append(URLEncoder.encode(one, UTF_8))
                                .append('&')));
        return query.append(key).append('=').append(value).toString();
    }
}
