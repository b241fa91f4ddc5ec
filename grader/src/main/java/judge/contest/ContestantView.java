package judge.contest;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Objects;
import judge.contest.rules.ContestResult;
import judge.contest.rules.Scoring;
import judge.engine.judging.JudgementReport;
import judge.engine.model.Points;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.practice.Result;
import judge.practice.Run;
import org.jspecify.annotations.Nullable;

/**
 * What a contestant may see of a result until the contest is finished. Anything that a submission says on a hidden case
 * could be that case, so each field is named here, and a new one is a secret until it is added.
 *
 * @param checked like the headline, only where it passed a problem that is partly checked
 */
public record ContestantView(
        @Nullable Verdict verdict,
        @Nullable String message,
        @Nullable String details,
        @Nullable List<String> notes,
        @JsonUnwrapped @Nullable Scored points,
        @Nullable List<Run.Shown> runs,
        @Nullable String refused,
        Problem.@Nullable Checked checked,
        @Nullable String headline) {
    private static final String FAULT = "The judge failed. This costs you nothing; tell the host, who can rejudge it.";

    /** Only where groups are scored. */
    public record Scored(Points score, @Nullable Points maxScore, List<GroupPoints> groups) {}

    public record GroupPoints(String name, Verdict verdict, Points score, Points maxScore) {}

    public static ContestantView ofSubmission(ContestResult result, Scoring scoring) {
        JudgementReport report = result.report();
        Scored points = !scoring.scoresGroups()
                ? null
                : new Scored(
                        Objects.requireNonNullElse(report.score(), Points.NONE),
                        report.maxScore(),
                        report.groups().stream()
                                .map(group ->
                                        new GroupPoints(group.name(), group.verdict(), group.score(), group.maxScore()))
                                .toList());
        if (report.verdict() == Verdict.JE) {
            return fault(points);
        }
        Problem.Checked checked = report.headline() == null ? null : report.checked();
        return result.decidedBySamples()
                ? new ContestantView(
                        report.verdict(),
                        report.message(),
                        report.details(),
                        report.notes(),
                        points,
                        null,
                        null,
                        checked,
                        report.headline())
                : new ContestantView(
                        report.verdict(), null, null, null, points, null, null, checked, report.headline());
    }

    /** A run meets the samples and its author's own input alone. */
    public static ContestantView ofRun(Result result) {
        if (result instanceof Result.CheckedRun run) {
            JudgementReport report = run.report();
            return new ContestantView(
                    report.verdict(),
                    report.message(),
                    report.details(),
                    report.notes(),
                    null,
                    run.runs(),
                    null,
                    null,
                    null);
        }
        List<Run.Shown> runs = result instanceof Result.UncheckedRun run ? run.runs() : null;
        String refused = result instanceof Result.RefusedInput input ? input.refused() : null;
        return new ContestantView(null, null, null, null, null, runs, refused, null, null);
    }

    public static ContestantView fault(@Nullable Scored points) {
        return new ContestantView(Verdict.JE, FAULT, null, null, points, null, null, null, null);
    }
}
