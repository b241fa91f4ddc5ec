package judge.classroom;

import java.util.List;

/**
 * How closely a source is looked at. A finding depends on it.
 *
 * @param everyCase whether a group goes on after a wrong answer
 * @param forbidden the names of the library to look for
 */
public record Scrutiny(boolean everyCase, boolean seeksFix, List<String> forbidden) {
    public static final Scrutiny PLAIN = new Scrutiny(false, false, List.of());
}
