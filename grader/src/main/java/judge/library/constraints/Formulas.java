package judge.library.constraints;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.model.Refusal;
import judge.engine.model.bounds.Expression;

/** Reads a constraint that is a formula, as people write them. */
final class Formulas {
    private static final Pattern COMPARISON = Pattern.compile("<=|>=|==|!=|<|>|=");

    private Formulas() {}

    /** Its single comparisons, since {@code 1 <= m, n <= 9} has four. None if it is no formula. */
    static List<Expression> comparisons(String line) {
        String text = line.replaceAll(
                ",? (?:for|where) (?:all|every|each|any)? ?(?:valid )?(?:(?:0 <= )?[ij](?:, [ij]| and [ij])?(?: < \\w+(?:\\.length)?| <= \\w+ - 1)?)$",
                "");
        String[] halves = text.split(",? and |; |(?<=[<=] \\d{1,9}|\\^\\d), (?=-?\\d+ <)", -1);
        List<Expression> comparisons = new ArrayList<>();
        try {
            for (String half : halves) {
                List<String> operators = COMPARISON
                        .matcher(half)
                        .results()
                        .map(MatchResult::group)
                        .toList();
                List<List<Expression>> sides = Stream.of(COMPARISON.split(half, -1))
                        .map(Formulas::terms)
                        .toList();
                if (operators.isEmpty()) {
                    return List.of();
                }
                for (int i = 0; i < operators.size(); i++) {
                    for (Expression left : sides.get(i)) {
                        for (Expression right : sides.get(i + 1)) {
                            comparisons.add(Expression.call(
                                    operators.get(i).equals("=") ? "==" : operators.get(i), left, right));
                        }
                    }
                }
            }
        } catch (Refusal words) {
            return List.of();
        }
        return comparisons;
    }

    /** Those of a list with commas. */
    static List<Expression> terms(String text) {
        String plain = text.replaceAll("(?<=\\d),(?=\\d{3}\\b)|(?<=\\.length)\\(\\)", "")
                .replaceAll("(?<=[\\d)]) ?x ?(?=10)", " * ")
                .replaceAll("\\b(\\d+)([a-z]|\\()", "$1 * $2")
                .replaceAll("\\|([^|]+)\\|", "abs($1)")
                .replaceAll("\\bfloor\\(", "(")
                .replaceAll("\\.size\\b(\\(\\))?", ".length");
        return Expression.parse("[" + plain + "]").parts();
    }
}
