package judge.engine.families;

import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import judge.engine.files.TextFiles;
import judge.engine.model.Case;
import judge.engine.model.Value;
import judge.engine.model.text.Digests;
import judge.engine.problem.Problem;

/**
 * A whole problem that was drawn from a family, and is in no folder yet.
 *
 * @param files by their paths in a problem's folder
 * @param fingerprint is the same for two games of a family that have the same answers
 */
public record DrawnGame(String title, SortedMap<String, String> files, String fingerprint) {
    /**
     * What a game is drawn for. Its answers decide, since rules that read differently may play alike. So nobody can practise
     * on, or draw the reference of, a game that is set anywhere.
     */
    public enum Purpose {
        PRACTICE,
        SETTING;

        static Purpose of(String fingerprint) {
            return Character.digit(fingerprint.charAt(0), 16) % 2 == 0 ? PRACTICE : SETTING;
        }
    }

    public void writeInto(Path folder) {
        files.forEach((path, text) -> TextFiles.write(folder.resolve(path), text));
    }

    /** The cases whose inputs are the same in all of a family's games: those of the first group with points. */
    public static List<Case> shared(Problem game, List<Case> cases) {
        return game.groups().get(1).among(cases);
    }

    /** Of the answers to the {@link #shared} cases. */
    public static String fingerprintOf(List<Value> answers) {
        return Digests.of(new Value.Seq(answers).notation()).substring(0, 16);
    }

    /** A seed that nobody can work out who lacks one of the parts. */
    public static long seedOf(String... parts) {
        return Long.parseLong(Digests.of(parts).substring(0, 15), 16);
    }
}
