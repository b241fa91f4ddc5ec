package judge.marking.findings;

import java.util.List;

/**
 * How closely a source is looked at. A finding depends on it.
 *
 * @param everyCase whether a group goes on after a wrong answer
 * @param forbidden the names of the library to look for
 */
public record InspectionOptions(boolean everyCase, boolean seeksFix, List<String> forbidden) {
    public static final InspectionOptions PLAIN = new InspectionOptions(false, false, List.of());
}
