package judge.app.web;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import judge.contest.ContestantView;
import judge.contest.rules.ContestResult;
import judge.contest.rules.Scoring;
import judge.contest.store.Contests;
import judge.engine.files.Json;
import judge.engine.files.JsonRecords;
import judge.engine.judging.JudgementReport;
import judge.engine.model.Verdict;
import judge.marking.findings.Finding;
import judge.platform.store.Store;
import judge.platform.store.Submission;
import judge.platform.store.SubmissionKind;
import judge.practice.PartialResult;
import judge.practice.Result;

/** Reads back what jobs have stored, each kind as its own record. */
record StoredResults(Store store) {
    /** For someone from whom no contest keeps anything. */
    public Record inFull(Submission submission) {
        String stored = store.submissions().result(submission.id());
        if (!submission.isDone()) {
            return JsonRecords.read(stored, PartialResult.class);
        }
        if (submission.kind() == SubmissionKind.CONTEST
                && !submission.got(Verdict.AC)
                && !submission.got(Verdict.CE)
                && !scoringOf(submission).scoresGroups()) {
            return new Result.VerdictOnly(
                    JsonRecords.read(stored, JudgementReport.class).withoutScore());
        }
        return submission.kind().isMarked() ? JsonRecords.read(stored, Finding.class) : (Record) result(stored);
    }

    private Scoring scoringOf(Submission submission) {
        return new Contests(store)
                .get(requireNonNull(submission.contestId()))
                .format()
                .scoring();
    }

    /** A run that was not told the reference's answer. Empty until it is judged. */
    public Optional<ContestantView> ofBlindRun(Submission submission) {
        return Optional.of(submission)
                .filter(Submission::isDone)
                .map(done -> done.got(Verdict.JE)
                        ? ContestantView.fault(null)
                        : ContestantView.ofRun(result(store.submissions().result(done.id()))));
    }

    /** Empty until it is judged. */
    public Optional<ContestantView> forContestant(Submission submission, Scoring scoring) {
        if (!submission.isDone() || submission.kind() == SubmissionKind.RUN) {
            return ofBlindRun(submission);
        }
        String stored = store.submissions().result(submission.id());
        return Optional.of(ContestantView.ofSubmission(JsonRecords.read(stored, ContestResult.class), scoring));
    }

    /** What is stored does not name its kind, which its keys tell. */
    private static Result result(String stored) {
        Json keys = Json.parse(stored, "");
        if (keys.has("runs")) {
            return keys.has("verdict")
                    ? JsonRecords.read(stored, Result.CheckedRun.class)
                    : JsonRecords.read(stored, Result.UncheckedRun.class);
        }
        if (keys.has("refused")) {
            return new Result.RefusedInput(keys.get("refused").text());
        }
        return keys.has("verdict")
                ? JsonRecords.read(stored, Result.Coached.class)
                : JsonRecords.read(stored, Result.GrowthOnly.class);
    }
}
