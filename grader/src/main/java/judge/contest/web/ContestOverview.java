package judge.contest.web;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import judge.contest.rules.Contest;
import judge.contest.rules.ContestFormat;
import judge.contest.store.Contests;
import judge.engine.model.Verdict;
import judge.engine.model.text.Times;
import judge.platform.store.Submission;
import judge.platform.web.Visitor;
import judge.practice.history.Progress;
import judge.practice.history.ShownVerdict;

/** A contest's problems, as far as a visitor may see them, and some of its submissions, the newest first.
 *
 * @param solved the slugs that the visitor has solved, which under IOI may have taken several submissions
 */
public record ContestOverview(
        Contest contest,
        long now,
        Visitor visitor,
        List<Contests.Task> tasks,
        List<Submission> submissions,
        Set<String> solved,
        Predicate<Contests.Task> isPartial) {
    public ContestOverview(
            Contest contest,
            long now,
            Visitor visitor,
            List<Contests.Task> tasks,
            List<Submission> submissions,
            Predicate<Contests.Task> isPartial) {
        this(
                contest,
                now,
                visitor,
                tasks,
                submissions,
                submissions.stream()
                        .filter(one -> one.got(Verdict.AC)
                                && (!contest.format().scoring().scoresGroups()
                                        || tasks.stream()
                                                .anyMatch(task -> task.slug().equals(one.problem())
                                                        && one.score().compareTo(task.points()) >= 0)))
                        .map(Submission::problem)
                        .collect(Collectors.toSet()),
                isPartial);
    }

    public String url() {
        return "/contests/" + contest.id();
    }

    public Contest.Phase phase() {
        return contest.phase(now);
    }

    public Progress.Status progress(Contests.Task task) {
        return solved.contains(task.slug())
                ? Progress.Status.SOLVED
                : submissions.stream().anyMatch(one -> one.problem().equals(task.slug()))
                        ? Progress.Status.TRIED
                        : Progress.Status.NEW;
    }

    public String label(Submission submission) {
        return tasks.stream()
                .filter(task -> task.slug().equals(submission.problem()))
                .map(Contests.Task::label)
                .collect(joining());
    }

    /** Empty while it is being judged. */
    public Optional<ShownVerdict> verdict(Submission submission) {
        return Optional.ofNullable(submission.verdict())
                .map(verdict -> ShownVerdict.of(
                        verdict,
                        () -> tasks.stream()
                                .filter(task -> task.slug().equals(submission.problem()))
                                .anyMatch(isPartial)));
    }

    public boolean hasScores() {
        return contest.format().scoring().scoresGroups();
    }

    public String rules() {
        ContestFormat format = contest.format();
        return switch (format.scoring()) {
                    case ICPC ->
                        "Most problems solved wins, then least time. A solved problem costs its minute, and "
                                + format.penaltyMinutes()
                                + " more for each failure before it. A compile error is free.";
                    case IOI ->
                        "Each group of cases earns its points if any of your submissions passes it. Failures and time cost nothing.";
                    case LEETCODE ->
                        "Most points wins, then the earliest finish. Each failure on a problem that you go on to solve adds "
                                + format.penaltyMinutes() + " minutes. A compile error is free.";
                }
                + (format.freezeMillis() > 0
                        ? " The scoreboard is frozen for the last " + Times.clock(format.freezeMillis()) + "."
                        : "");
    }
}
