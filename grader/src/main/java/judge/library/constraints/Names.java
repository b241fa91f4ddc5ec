package judge.library.constraints;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.model.ValueType;
import judge.engine.model.bounds.Expression;
import judge.engine.model.bounds.Typing;

/** What a statement's own names stand for: {@code n} for a length, {@code a_i} for a column, {@code Node.val} for a node's value. */
final class Names {
    private static final Pattern TUPLE = Pattern.compile("(\\w+)((?:\\[\\w+])*) ?==? ?[\\[(]((?:\\w+, ?)+\\w+)[\\])]");
    private static final String SIZE = "((?:\\d ?\\*? ?)?[a-wyz](?: ?[-+] ?\\d)?)(?!\\w)";

    private final Typing typing;

    /** A name may be given to the columns of two lists, and then a rule holds for both. */
    private final Map<String, List<Expression>> meanings = new HashMap<>();

    /** What giving the names also says, such as that each row has two items. */
    private final List<Expression> implied = new ArrayList<>();

    Names(Typing typing, StatementText text) {
        this.typing = typing;
        Stream.concat(text.prose().stream(), text.constraints().stream())
                .flatMap(sentence -> TUPLE.matcher(sentence).results())
                .forEach(this::nameColumns);
        text.constraints().stream()
                .flatMap(line -> Formulas.comparisons(line).stream())
                .forEach(this::define);
        for (String line : text.constraints()) {
            Pattern.compile("(?i)number of (?:the )?nodes in the [\\w -]+ is (\\w+)$")
                    .matcher(line)
                    .results()
                    .forEach(found -> parameters(ValueType::isNode)
                            .forEach(nodes -> define(equality(nodes + ".length", found.group(1)))));
        }
        text.prose().forEach(this::nameSizes);
        text.constraints().stream()
                .flatMap(line -> Formulas.comparisons(line).stream())
                .forEach(this::define);
    }

    List<Expression> implied() {
        return implied;
    }

    List<String> parameters(Predicate<ValueType> wanted) {
        return typing.types().keySet().stream()
                .filter(name -> wanted.test(requireNonNull(typing.types().get(name))))
                .toList();
    }

    static boolean isTuple(String line) {
        return TUPLE.matcher(line).matches();
    }

    private static Expression equality(String left, String right) {
        return Expression.call(
                "==", Formulas.terms(left).get(0), Formulas.terms(right).get(0));
    }

    private void nameColumns(MatchResult tuple) {
        ValueType type = typing.types().get(tuple.group(1));
        List<String> columns = List.of(tuple.group(3).split(", ?"));
        int depth = (int) tuple.group(2).chars().filter(next -> next == '[').count();
        if (type == null
                || type.depth() != depth + 1
                || depth > 2
                || tuple.group(2).matches(".*\\[\\d.*")
                || columns.stream().anyMatch(column -> column.matches("\\d.*"))) {
            return;
        }
        Expression row = Expression.parse(tuple.group(1) + "[i][j]".substring(0, 3 * depth));
        implied.add(Expression.call("==", new Expression.Length(row), Expression.of(columns.size())));
        for (int place = 0; place < columns.size(); place++) {
            Expression column = new Expression.Item(row, Expression.of(place));
            Stream.of(
                            columns.get(place),
                            columns.get(place).replace("_", ""),
                            columns.get(place).replaceFirst("_[ij]$", ""),
                            columns.get(place).replaceFirst("(?<!_[ij])$", "_i"))
                    .distinct()
                    .filter(name -> !typing.types().containsKey(name) && !name.matches("[ijmn]"))
                    .map(name -> meanings.computeIfAbsent(name, unused -> new ArrayList<>()))
                    .filter(known -> !known.contains(column))
                    .forEach(known -> known.add(column));
        }
    }

    /** As in "an array nums of length n", or "an m x n matrix grid". */
    private void nameSizes(String sentence) {
        int from = 0;
        for (MatchResult size : Pattern.compile(
                        "\\b(?:of|with|has|have) (?:the same |equal |a |the |even |odd )?(?:length|size)s? (?:of )?"
                                + SIZE + "(?! ?[x*] )|\\bof ([mn]) (?=[\\w -]*(?:integers|strings|numbers|elements))")
                .matcher(sentence)
                .results()
                .toList()) {
            for (String list : mentioned(sentence.substring(from, size.start()), ValueType::hasLength)) {
                imply(equality(list + ".length", size.group(size.group(1) == null ? 2 : 1)));
            }
            from = size.end();
        }
        for (MatchResult sides : Pattern.compile("\\b([a-z]|rows|\\d+) ?[x*] ?([a-wyz]|cols|\\d+)\\b(?<=[ x*].{1,4})")
                .matcher(sentence)
                .results()
                .filter(found -> found.group().matches(".+ . .+|\\d.*|[mn][x*][mn]"))
                .limit(1)
                .toList()) {
            for (String grid : mentioned(
                            sentence,
                            type -> type.isContainer() && type.element().hasLength())
                    .stream()
                    .limit(1)
                    .toList()) {
                imply(equality(grid + ".length", sides.group(1)));
                imply(equality(grid + "[i].length", sides.group(2)));
            }
        }
    }

    List<String> mentioned(String text, Predicate<ValueType> wanted) {
        return Pattern.compile("\\w+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(parameters(wanted)::contains)
                .distinct()
                .toList();
    }

    private void imply(Expression equality) {
        define(equality);
        implied.add(equality);
    }

    private Set<String> unknown(Expression expression) {
        Set<String> names = expression.names();
        names.removeIf(name -> typing.types().containsKey(name)
                || meanings.containsKey(name)
                || typing.indexes(expression).containsKey(name));
        return names;
    }

    /** Takes an equality that gives a new name its meaning, such as {@code edges.length == n - 1}. */
    private void define(Expression rule) {
        if (!(rule instanceof Expression.Call call)
                || !call.function().equals("==")
                || unknown(rule).size() != 1) {
            return;
        }
        boolean isFirst = unknown(call.second()).isEmpty();
        Expression named = isFirst ? call.first() : call.second();
        Expression meaning = meanings(isFirst ? call.second() : call.first()).get(0);
        if (meaning instanceof Expression.Length length && length.list() instanceof Expression.Item row) {
            implied.add(Expression.call("rectangular", row.list()));
            meaning = new Expression.Length(new Expression.Item(row.list(), Expression.of(0)));
        }
        if (named instanceof Expression.Call sum
                && sum.function().matches("[-+]")
                && sum.second() instanceof Expression.Literal) {
            meaning = Expression.call(sum.function().equals("+") ? "-" : "+", meaning, sum.second());
            named = sum.first();
        }
        if (named instanceof Expression.Call product
                && product.function().equals("*")
                && product.first() instanceof Expression.Literal) {
            implied.add(Expression.call("==", Expression.call("%", meaning, product.first()), Expression.of(0)));
            meaning = Expression.call("/", meaning, product.first());
            named = product.second();
        }
        if (named instanceof Expression.Name name && unknown(meaning).isEmpty()) {
            meanings.put(name.name(), new ArrayList<>(List.of(meaning)));
        }
    }

    /** With each list's or tree's items in place of the nodes' values. */
    String withNodes(String line) {
        List<String> values = parameters(type -> type.innermost().isNode()).stream()
                .map(name -> name
                        + "[i][j]"
                                .substring(
                                        0,
                                        3
                                                + 3
                                                        * Math.min(
                                                                1,
                                                                requireNonNull(typing.types()
                                                                                .get(name))
                                                                        .depth())))
                .toList();
        return line.replaceAll("(?i)\\bnode\\.val(ue)?\\b", String.join(", ", values))
                .replaceAll("\\b(\\w+)\\.val\\b", "$1[i]");
    }

    /** In the parameters alone. There is more than one where a name has several meanings. */
    List<Expression> meanings(Expression expression) {
        int count = expression.names().stream()
                .mapToInt(name -> meanings.getOrDefault(name, List.of()).size())
                .max()
                .orElse(0);
        Set<String> indexes = typing.indexes(expression).keySet();
        return IntStream.range(0, Math.max(1, count))
                .mapToObj(choice -> expression.rewritten(part -> {
                    List<Expression> known = part instanceof Expression.Name name && !indexes.contains(name.name())
                            ? meanings.getOrDefault(name.name(), List.of())
                            : List.of();
                    return known.isEmpty() ? part : known.get(Math.min(choice, known.size() - 1));
                }))
                .toList();
    }
}
