package judge.marking.marks;

import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;

/** Points as a teacher types them. A plain number is in the assignment's points; "8 of 10" and "80%" say their own scale. */
public final class TypedPoints {
    private static final String NUMBER = "((?:\\d{1,9}(?:[.,]\\d+)?|[.,]\\d+)(?:[eE][-+]?\\d{1,2})?)";
    private static final Pattern POINTS =
            Pattern.compile("'?([-+−–]?) ?" + NUMBER + " ?(?:(%)|(?:/|of|out of) ?" + NUMBER + ")?");

    private TypedPoints() {}

    /** Empty for an empty text. {@code what} names the field in a refusal. */
    public static OptionalDouble read(String text, String what, double least, double most, MarkingTool tool) {
        if (text.isEmpty()) {
            return OptionalDouble.empty();
        }
        Matcher parts = POINTS.matcher(text);
        double points = Double.NaN;
        if (parts.matches()) {
            double scale = parts.group(3) != null ? 100 : parts.group(4) != null ? number(parts.group(4)) : most;
            points = (parts.group(1).matches("\\+?") ? 1 : -1) * number(parts.group(2)) / scale * most;
        }
        // "+5" as a score is more likely an adjustment in the wrong place than a mark of 5.
        if (!(points >= least && points <= most)
                || (least == 0 && !parts.group(1).isEmpty())) {
            throw new Refusal(
                    "The " + what + " must be a number from " + Notation.score(least) + " to " + Notation.score(most)
                            + ", or a share such as 80% or 8 of 10, but is '" + text + "'."
                            + (least == 0 && text.matches("'?[-+].*") ? " " + tool.forAdjusting() : ""));
        }
        return OptionalDouble.of(Notation.rounded(points).doubleValue());
    }

    private static double number(String text) {
        return Double.parseDouble(text.replace(',', '.'));
    }
}
