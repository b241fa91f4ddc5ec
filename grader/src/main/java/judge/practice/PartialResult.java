package judge.practice;

import java.util.List;
import judge.engine.judging.CaseResult;
import judge.engine.judging.JudgementReport;
import judge.engine.model.Points;
import judge.engine.model.Verdict;
import org.jspecify.annotations.Nullable;

/** What is shown of a submission while it runs: each group's count so far, the verdict once a case has decided it, and then the score too while the cause is sought. */
public record PartialResult(
        @Nullable List<Tally> progress,
        @Nullable Decided decided,
        @Nullable JudgementReport preliminary) {
    public record Decided(Verdict verdict, String message) {}

    /** The verdict is null until a case has failed. */
    public record Tally(
            String name,
            Points maxScore,
            long size,
            int passed,
            @Nullable Verdict verdict) {
        public Tally after(CaseResult result) {
            Verdict soFar = result.passed() ? verdict : result.verdict();
            return new Tally(name, maxScore, size, passed + (result.passed() ? 1 : 0), soFar);
        }
    }
}
