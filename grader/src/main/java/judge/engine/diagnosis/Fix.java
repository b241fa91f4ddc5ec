package judge.engine.diagnosis;

import java.util.List;
import judge.engine.model.Notation;

/**
 * One small change after which a solution passes every case.
 *
 * @param from the part of the line that changes, which stands in it once
 * @param code the whole line as it is
 * @param fixed the whole line as it should be
 * @param alsoLines further lines with the same mistake
 */
public record Fix(String file, long line, String from, String to, String code, String fixed, List<Long> alsoLines) {
    /** Where to look, without giving the change away. */
    public String hint() {
        return "It is one change from right: look at line " + line + " of " + file + ".";
    }

    /** The line before and after, one above the other. */
    public String change() {
        List<String> others = alsoLines.stream().map(String::valueOf).toList();
        return "It is:     " + code + "\nShould be: " + fixed
                + (others.isEmpty()
                        ? ""
                        : "\nLikewise on line" + (others.size() == 1 ? " " : "s ") + Notation.listed(others, "and")
                                + ".");
    }
}
