package judge.platform.web;

import judge.engine.model.LanguageId;
import judge.engine.model.Verdict;
import judge.engine.model.text.Times;
import judge.platform.store.Submission;
import judge.platform.store.SubmissionKind;
import org.jspecify.annotations.Nullable;

/** The verdict is null until there is one, and for a run, a growth study or a hand-in, whose result has its own. */
public record SubmissionSummary(
        long id,
        Submission.State status,
        String problem,
        LanguageId language,
        String time,
        @Nullable Verdict verdict) {
    public static SubmissionSummary of(Submission submission) {
        boolean scratch = submission.kind() == SubmissionKind.RUN
                || submission.kind() == SubmissionKind.GROWTH
                || submission.kind().isCoursework();
        String time = Times.instant(submission.receivedAt());
        Verdict verdict = scratch ? null : submission.verdict();
        return new SubmissionSummary(
                submission.id(), submission.state(), submission.problem(), submission.language(), time, verdict);
    }
}
