package judge.practice;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import judge.engine.diagnosis.Coach;
import judge.engine.diagnosis.Fix;
import judge.engine.diagnosis.Growth;
import judge.engine.diagnosis.Slowness;
import judge.engine.judging.JudgementReport;
import org.jspecify.annotations.Nullable;

/** All that is printed, served and stored of what a learner has asked for. */
public sealed interface Result {
    /**
     * A verdict, and whatever was found out beyond it.
     *
     * @param reach how large an input a slow solution manages, or that it is stuck, in words
     * @param slowness which of the two
     * @param mistake the name of the known wrong approach that its answers match
     * @param fixSought true if a fix was looked for, whether or not there is one
     */
    record Coached(
            @JsonUnwrapped JudgementReport report,
            Coach.@Nullable LessonReport counterexample,
            @Nullable String reach,
            Slowness.@Nullable Kind slowness,
            Growth.@Nullable Report growth,
            @Nullable String mistake,
            @Nullable String mistakeReason,
            @Nullable Fix fix,
            @Nullable Boolean fixSought)
            implements Result {}

    /** A verdict and nothing else, as for a growth study of a source that does not compile. */
    record VerdictOnly(@JsonUnwrapped JudgementReport report) implements Result {}

    /** A run whose answers were compared with the expected ones. */
    record CheckedRun(@JsonUnwrapped JudgementReport report, List<Run.Shown> runs) implements Result {}

    /** A run on an input whose right answer is a secret. */
    record UncheckedRun(List<Run.Shown> runs) implements Result {}

    /** Why an input of one's own was not run. */
    record RefusedInput(String refused) implements Result {}

    record GrowthOnly(Growth.Report growth) implements Result {}
}
