package judge.platform.cli;

import judge.engine.model.Verdict;

/** Exit statuses. */
public final class Exit {
    public static final int DONE = 0;
    public static final int NOT_ACCEPTED = 1;
    public static final int USER_FAULT = 2;
    public static final int JUDGE_FAULT = 3;

    private Exit() {}

    public static int of(Verdict verdict) {
        return verdict == Verdict.AC ? DONE : verdict == Verdict.JE ? JUDGE_FAULT : NOT_ACCEPTED;
    }
}
