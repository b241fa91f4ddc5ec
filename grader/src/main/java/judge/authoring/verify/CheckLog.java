package judge.authoring.verify;

import java.util.Map;
import judge.engine.model.Refusal;

/** Where checks report, so that one fault does not hide the next. */
public interface CheckLog {
    void passed(String what);

    void warning(String what);

    void fault(String what);

    /** Milliseconds by the language's code, from what the reference and the accepted solutions take. */
    default void suggestedLimits(Map<String, Long> millis) {}

    /** Runs a check that may find the folder too broken to go on with. */
    default void attempt(Runnable check) {
        try {
            check.run();
        } catch (Refusal e) {
            fault(e.getMessage());
        }
    }
}
