package judge.judging;

import judge.language.Outcome;
import judge.model.Case;
import judge.model.Verdict;

/** One case, judged. The message says what went wrong, and is empty for AC. */
public record CaseResult(Case testCase, Verdict verdict, String message, Outcome outcome) {
    public boolean passed() {
        return verdict == Verdict.AC;
    }
}
