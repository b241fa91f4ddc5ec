package judge.usecase;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import judge.judging.JudgementReport;
import judge.practice.Coach;
import judge.practice.Fix;
import judge.practice.Growth;
import judge.practice.Slowness;
import org.jspecify.annotations.Nullable;

/**
 * All that is printed, served and stored of a submission, a run or a growth study. Each has only some of the parts.
 *
 * @param reach how large an input a slow solution manages, or that it is stuck, in words
 * @param slowness which of the two
 * @param refused why an input of one's own was not run
 */
public record Result(
        @JsonUnwrapped @Nullable JudgementReport report,
        Coach.@Nullable LessonReport counterexample,
        @Nullable String reach,
        Slowness.@Nullable Kind slowness,
        Growth.@Nullable Report growth,
        @Nullable List<Run.Shown> runs,
        @Nullable String refused,
        @JsonUnwrapped @Nullable Advice advice) {

    /**
     * What may be wrong with a submission.
     *
     * @param mistake the name of the known wrong approach that its answers match
     * @param fixSought true if a fix was looked for, whether or not there is one
     */
    public record Advice(
            @Nullable String mistake,
            @Nullable String mistakeReason,
            @Nullable Fix fix,
            @Nullable Boolean fixSought) {}

    /** Jackson makes an empty report for a document that has none. */
    public Result {
        report = report == null || report.verdict() == null ? null : report;
    }

    public static Result of(JudgementReport report) {
        return new Result(report, null, null, null, null, null, null, null);
    }

    public static Result refused(String reason) {
        return new Result(null, null, null, null, null, null, reason, null);
    }
}
