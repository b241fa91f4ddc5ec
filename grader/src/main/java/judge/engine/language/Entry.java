package judge.engine.language;

import java.util.List;
import judge.engine.model.Value;

/**
 * One way into a compiled source: a method, or the whole program.
 *
 * @param description what the language's worker needs to load it
 * @param candidates the classes that have the method, the judged one first, if that is known before loading
 * @param caveat what the user should know if it fails this way; may be empty
 */
public record Entry(boolean wholeProgram, Value description, List<String> candidates, String caveat) {
    public Entry(boolean wholeProgram, Value description, List<String> candidates) {
        this(wholeProgram, description, candidates, "");
    }
}
