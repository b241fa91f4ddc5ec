package judge.cli;

import judge.model.Verdict;

/** Exit statuses. */
final class Exit {
    static final int DONE = 0;
    static final int NOT_ACCEPTED = 1;
    static final int USER_FAULT = 2;
    static final int JUDGE_FAULT = 3;

    private Exit() {}

    static int of(Verdict verdict) {
        return verdict == Verdict.AC ? DONE : verdict == Verdict.JE ? JUDGE_FAULT : NOT_ACCEPTED;
    }
}
