package judge.engine.judging;

import judge.engine.language.Outcome;
import judge.engine.model.Case;
import judge.engine.model.Verdict;

/**
 * One case, judged.
 *
 * @param cause the message without the line, which is the same for all who fail in this way
 * @param message what went wrong; empty for AC
 * @param plainMismatch whether the message says no more than the expected and the actual answer do
 * @param judgeMessage what a validator wrote for the judges alone; may be empty
 */
public record CaseResult(
        Case testCase,
        Verdict verdict,
        String cause,
        String message,
        boolean plainMismatch,
        Outcome outcome,
        Credit credit,
        String judgeMessage) {
    CaseResult(Case testCase, Verdict verdict, String cause, String message, boolean plainMismatch, Outcome outcome) {
        this(testCase, verdict, cause, message, plainMismatch, outcome, Credit.FULL, "");
    }

    public CaseResult(Case testCase, Verdict verdict, String message, Outcome outcome) {
        this(testCase, verdict, message, message, false, outcome);
    }

    public boolean passed() {
        return verdict == Verdict.AC;
    }

    /** Whether it used up its time or its memory, so that more such cases would be costly. */
    public boolean overran() {
        return verdict == Verdict.TLE
                || verdict == Verdict.MLE
                || outcome.usage().killed();
    }
}
