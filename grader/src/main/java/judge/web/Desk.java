package judge.web;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import judge.contest.Contest;
import judge.contest.Scoring;
import judge.contest.Terms;
import judge.contest.Times;
import judge.model.Verdict;
import judge.practice.Headway;
import judge.store.Contests;
import judge.store.Submission;

/** A contest's problems, as far as a visitor may see them, and some of its submissions, the newest first.
 *
 * @param solved the slugs that the visitor has solved, which under IOI may have taken several submissions
 */
public record Desk(
        Contest contest,
        long now,
        Visitor visitor,
        List<Contests.Task> tasks,
        List<Submission> submissions,
        Set<String> solved) {
    public Desk(Contest contest, long now, Visitor visitor, List<Contests.Task> tasks, List<Submission> submissions) {
        this(
                contest,
                now,
                visitor,
                tasks,
                submissions,
                submissions.stream()
                        .filter(one -> one.got(Verdict.AC)
                                && (contest.terms().scoring() != Scoring.IOI
                                        || tasks.stream()
                                                .anyMatch(task -> task.slug().equals(one.problem())
                                                        && one.score().compareTo(task.points()) >= 0)))
                        .map(Submission::problem)
                        .collect(Collectors.toSet()));
    }

    public String url() {
        return "/contests/" + contest.id();
    }

    public Contest.Phase phase() {
        return contest.phase(now);
    }

    public Headway.Status headway(Contests.Task task) {
        return solved.contains(task.slug())
                ? Headway.Status.SOLVED
                : submissions.stream().anyMatch(one -> one.problem().equals(task.slug()))
                        ? Headway.Status.TRIED
                        : Headway.Status.NEW;
    }

    public String label(Submission submission) {
        return tasks.stream()
                .filter(task -> task.slug().equals(submission.problem()))
                .map(Contests.Task::label)
                .collect(joining());
    }

    public boolean hasScores() {
        return contest.terms().scoring() == Scoring.IOI;
    }

    public String rules() {
        Terms terms = contest.terms();
        return switch (terms.scoring()) {
                    case ICPC ->
                        "Most problems solved wins, then least time. A solved problem costs its minute, and "
                                + terms.penaltyMinutes() + " more for each failure before it. A compile error is free.";
                    case IOI ->
                        "Each group of cases earns its points if any of your submissions passes it. Failures and time cost nothing.";
                    case LEETCODE ->
                        "Most points wins, then the earliest finish. Each failure on a problem that you go on to solve adds "
                                + terms.penaltyMinutes() + " minutes. A compile error is free.";
                }
                + (terms.freezeMillis() > 0
                        ? " The scoreboard is frozen for the last " + Times.clock(terms.freezeMillis()) + "."
                        : "");
    }
}
