package judge.web;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.contest.Contest;
import judge.model.Refusal;
import judge.model.Spelling;
import judge.problem.Catalog;
import judge.problem.Problem;
import judge.store.Account;
import judge.store.Contests;

/**
 * What one visitor may see at one moment, of the contests and of the problems.
 *
 * @param all every contest, the newest first, also those that are not the visitor's
 */
record Visibility(
        Site site, RequestCache cache, Visitor visitor, List<Contest> all, CourseVisibility course, long now) {
    /** The visitor's contests, the newest first. What others sit alone, and what was imported, is not among the host's. */
    List<Contest> contests() {
        Account account = visitor.account();
        if (account == null || all.isEmpty()) {
            return List.of();
        }
        if (visitor.isHost()) {
            return all.stream()
                    .filter(contest -> !contest.isAnothers(account.id()) && !contest.isImported())
                    .toList();
        }
        Set<Long> entered = site.store().teams().contestsOf(account);
        return all.stream().filter(contest -> entered.contains(contest.id())).toList();
    }

    List<Contest> unfinished() {
        return contests().stream()
                .filter(contest -> contest.phase(now) != Contest.Phase.FINISHED)
                .toList();
    }

    private boolean isOwn(Contest contest) {
        Account account = visitor.account();
        return visitor.isHost() || (account != null && cache.isIn(account, contest, now));
    }

    Contest contest(String id) {
        return all.stream()
                .filter(contest -> Long.toString(contest.id()).equals(id) && isOwn(contest))
                .findFirst()
                .orElseThrow(
                        () -> new Rejection(404, "You are in no such contest. Join it with its code, or sign in."));
    }

    /** The problems are a secret until the start, also from a host who is the contestant. */
    private boolean seesProblems(Contest contest) {
        return contest.phase(now) != Contest.Phase.WAITING || (visitor.isHost() && !contest.isSolo());
    }

    void requireProblems(Contest contest) {
        if (!seesProblems(contest)) {
            throw new Rejection(403, "The problems are shown when the contest starts.");
        }
    }

    /** None while a contest's problems are a secret. */
    List<Contests.Task> tasks(Contest contest) {
        return seesProblems(contest) ? site.store().contests().tasks(contest.id()) : List.of();
    }

    Contests.Task task(Contest contest, String name) {
        requireProblems(contest);
        Contests.Task task;
        try {
            task = site.store().contests().task(contest.id(), name);
        } catch (Refusal unknown) {
            throw new Rejection(404, String.valueOf(unknown.getMessage()));
        }
        if (contest.isSitting()) {
            course.requireUnset(task.slug());
        }
        return task;
    }

    /**
     * What the visitor may practise on. The host's own problems are hidden before their contest or assignment, and offered after a contest.
     * Hiding a shipped problem would tell that it was picked. A private one stays hidden until the visitor has met it in either.
     */
    Catalog catalog() {
        Catalog all = withContests();
        return visitor.isOwner()
                ? all
                : all.withoutPrivate(Stream.concat(
                                ownProblems(contests(), Contest.Phase.FINISHED).map(Contests.Task::slug),
                                course.openedProblems())
                        .collect(Collectors.toSet()));
    }

    private Catalog withContests() {
        return site.catalog()
                .changed(
                        ownProblems(contests(), Contest.Phase.FINISHED)
                                .filter(task -> !site.catalog().has(task.slug()))
                                .map(task -> site.store()
                                        .bundles()
                                        .get(task.bundle())
                                        .problem()
                                        .folder())
                                .toList(),
                        Stream.concat(
                                        ownProblems(
                                                        visitor.isOwner()
                                                                ? List.of()
                                                                : all.stream()
                                                                        .filter(contest -> !contest.isSitting())
                                                                        .toList(),
                                                        Contest.Phase.WAITING)
                                                .map(Contests.Task::slug),
                                        course.unopenedProblems())
                                .collect(Collectors.toSet()));
    }

    private Stream<Contests.Task> ownProblems(List<Contest> among, Contest.Phase phase) {
        return among.stream()
                .filter(contest -> contest.phase(now) == phase)
                .flatMap(contest -> site.store().contests().tasks(contest.id()).stream())
                .filter(task -> !task.ownFolder().isEmpty());
    }

    /** Unlike on the command line, a name is never taken for a path. */
    Problem problem(String name, String whereListed) {
        Catalog catalog = catalog();
        return catalog.named(name)
                .orElseThrow(() -> new Rejection(
                        404,
                        "There is no such problem."
                                + (name.length() < 100 ? Spelling.suggestion(name, catalog.slugs()) : "")
                                + whereListed));
    }

    void requirePractice() {
        if (!visitor.mayPractise()) {
            throw new Rejection(403, "Practice is closed until the contest is finished and its results are shown.");
        }
    }
}
