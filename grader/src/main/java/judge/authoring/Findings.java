package judge.authoring;

import judge.model.Refusal;

/** Where checks report, so that one fault does not hide the next. */
public interface Findings {
    void passed(String what);

    void warning(String what);

    void fault(String what);

    /** Runs a check that may find the folder too broken to go on with. */
    default void attempt(Runnable check) {
        try {
            check.run();
        } catch (Refusal e) {
            fault(String.valueOf(e.getMessage()));
        }
    }
}
