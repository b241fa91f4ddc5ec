package judge.marking.findings;

import judge.engine.model.Coded;

/** How much a student is shown of the hidden cases. Each level includes those before it. */
public enum FeedbackLevel implements Coded {
    /** Only before the deadline. */
    SAMPLES,
    VERDICTS,
    COUNTEREXAMPLE,
    CASES;

    public boolean includes(FeedbackLevel other) {
        return compareTo(other) >= 0;
    }
}
