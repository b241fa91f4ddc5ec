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
import judge.store.Teams;
import judge.usecase.contest.SitAgain;

/**
 * What one visitor may see at one moment, of the contests and of the problems.
 *
 * @param all every contest, the newest first, also those that are not the visitor's
 */
record Visibility(
        Site site,
        RequestCache cache,
        Visitor visitor,
        List<Contest> all,
        CourseVisibility course,
        ProblemAccess access,
        long now) {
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
        Set<Long> entered = new Teams(site.store()).contestsOf(account);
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

    /** Sitting a contest shows its problems, so one with a private problem is for its own teams. An import was brought in to be sat. */
    boolean maySit(Contest contest) {
        return SitAgain.isOpenTo(contest, visitor.member(), now)
                && (visitor.isOwner() || contest.isImported() || isOwn(contest) || !access.hasPrivateProblem(contest));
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
        return seesProblems(contest) ? new Contests(site.store()).tasks(contest.id()) : List.of();
    }

    Contests.Task task(Contest contest, String name) {
        requireProblems(contest);
        try {
            return new Contests(site.store()).task(contest.id(), name);
        } catch (Refusal unknown) {
            throw new Rejection(404, String.valueOf(unknown.getMessage()));
        }
    }

    /** The same, to read or to work on. */
    Contests.Task openTask(Contest contest, String name) {
        Contests.Task task = task(contest, name);
        access.requireOpenIn(contest, task);
        if (contest.isSolo() && contest.isLive(now) && isInALiveRoom(visitor.member(), all, cache, now)) {
            // Many problems share a method, so this would give the room's team its verdicts for free.
            throw new Rejection(403, "This problem is closed while a room's contest is on. Your draft is kept.");
        }
        return task;
    }

    static boolean isInALiveRoom(Account account, List<Contest> all, RequestCache cache, long now) {
        return !account.isHost()
                && all.stream()
                        .anyMatch(contest ->
                                !contest.isSolo() && contest.isLive(now) && cache.isIn(account, contest, now));
    }

    /** What the visitor may find listed. A private problem stays hidden until they have met it in a contest or an assignment. */
    Catalog catalog() {
        Catalog all = withContests();
        return visitor.isOwner()
                ? all
                : all.withoutPrivate(
                        Stream.concat(ownProblemsOfFinished().map(Contests.Task::slug), course.openedProblems())
                                .collect(Collectors.toSet()));
    }

    private Catalog withContests() {
        return site.catalog()
                .changed(
                        ownProblemsOfFinished()
                                .filter(task -> !site.catalog().has(task.slug()))
                                .map(task -> site.store()
                                        .bundles()
                                        .get(task.bundle())
                                        .problem()
                                        .folder())
                                .toList(),
                        access.hidden());
    }

    private Stream<Contests.Task> ownProblemsOfFinished() {
        return contests().stream()
                .filter(contest -> contest.phase(now) == Contest.Phase.FINISHED)
                .flatMap(contest -> new Contests(site.store()).tasks(contest.id()).stream())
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
