package judge.practice.history;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import judge.engine.problem.Catalog;
import judge.engine.problem.Summary;

/** A line of the history. */
public record ListedAttempt(History.Entry entry, ShownVerdict verdict) {
    public static List<ListedAttempt> of(List<History.Entry> entries, Catalog catalog) {
        Set<String> partial = catalog.summaries().stream()
                .filter(problem -> problem.listing().isPartial())
                .map(Summary::slug)
                .collect(Collectors.toSet());
        return entries.stream()
                .map(entry -> new ListedAttempt(
                        entry, ShownVerdict.of(entry.verdict(), () -> partial.contains(entry.problem()))))
                .toList();
    }
}
