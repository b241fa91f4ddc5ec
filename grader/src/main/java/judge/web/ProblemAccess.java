package judge.web;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import judge.contest.Contest;
import judge.problem.Problem;
import judge.problem.Summary;
import judge.problem.Twins;
import judge.store.Contests;
import judge.usecase.course.Bookings;
import judge.usecase.course.Coursework;
import org.jspecify.annotations.Nullable;

/**
 * The one rule on who may see what of a problem: its statement, editorial, answers, fixes, and anyone's code for it.
 *
 * <ul>
 *   <li>An open assignment shuts its problems and their twins to all but the staff, and a room's contest to all but the host.
 *   <li>A contest that is sat alone shuts them to its sitter.
 *   <li>Those who take part still read a problem inside that assignment or contest, unless that is overdue and
 *       something else that is on has the problem too.
 *   <li>Until it opens, it hides those of its problems that are not public, and changes nothing else.
 * </ul>
 */
final class ProblemAccess {
    private static final String CLOSED = "This problem is closed for now, because of an assignment or a contest.";

    private final Site site;
    private final Visitor visitor;
    private final List<Contest> contests;
    private final CourseVisibility course;
    private final long now;
    private final Supplier<Twins> twins;
    private final Map<Scope, List<Summary>> inUse = new EnumMap<>(Scope.class);
    private @Nullable Set<String> hidden;

    /** Which of the things that are on count. */
    private enum Scope {
        ALL,
        BUT_OWN_SITTINGS,
        BUT_OVERDUE_WORK
    }

    ProblemAccess(
            Site site,
            Visitor visitor,
            List<Contest> contests,
            CourseVisibility course,
            Supplier<Twins> twins,
            long now) {
        this.twins = twins;
        this.site = site;
        this.visitor = visitor;
        this.contests = contests;
        this.course = course;
        this.now = now;
    }

    /** The slugs that the visitor must not even find listed. */
    Set<String> hidden() {
        if (hidden == null) {
            hidden = visitor.isOwner() ? Set.of() : bookings().reserved();
        }
        return hidden;
    }

    Bookings bookings() {
        return new Bookings(site.store(), site.catalog(), course.everyAssignment(), contests, now);
    }

    boolean hasPrivateProblem(Contest contest) {
        return new Contests(site.store())
                .tasks(contest.id()).stream()
                        .anyMatch(task -> !task.ownFolder().isEmpty()
                                && bookings().audienceOf(task.slug(), task.bundle()) == Problem.Audience.PRIVATE);
    }

    /** The problems of all that is on. */
    private List<Summary> inUse(Scope scope) {
        return inUse.computeIfAbsent(
                scope,
                unused -> Stream.concat(
                                contests.stream()
                                        .filter(contest -> contest.isLive(now)
                                                && (contest.isSolo()
                                                        ? scope != Scope.BUT_OWN_SITTINGS
                                                                && contest.sitterId()
                                                                        == visitor.member()
                                                                                .id()
                                                        : !visitor.isOwner()))
                                        .flatMap(contest -> new Contests(site.store()).tasks(contest.id()).stream())
                                        .map(this::problemOf),
                                (isStaff() ? Stream.<Coursework>empty() : course.everyAssignment().stream())
                                        .filter(work -> scope == Scope.BUT_OVERDUE_WORK
                                                ? work.isCurrent(now)
                                                : work.isOpen(now))
                                        .flatMap(work -> work.homework().problems().stream()))
                        .map(Summary::of)
                        .toList());
    }

    private boolean isStaff() {
        return visitor.isOwner() || course.staff().isPresent();
    }

    private Problem problemOf(Contests.Task task) {
        return site.store().bundles().get(task.bundle()).problem();
    }

    /** {@code copies} are problems that the catalog may not have. */
    private Set<String> shut(Scope scope, List<Problem> copies) {
        List<Summary> used = inUse(scope);
        Set<String> shut = new HashSet<>(isStaff() || scope == Scope.BUT_OVERDUE_WORK ? Set.of() : hidden());
        if (!used.isEmpty()) {
            shut.addAll(
                    twins.get().around(used, copies.stream().map(Summary::of).toList()));
        }
        return shut;
    }

    /** The slugs that are out of the visitor's practice. */
    Set<String> shut() {
        return shut(Scope.ALL, List.of());
    }

    /** For old code, whose problem may be gone. */
    void requireOpen(String slug) {
        if (shut().contains(slug)) {
            throw refusal(slug);
        }
    }

    void requireOpen(Problem problem) {
        if (shut(Scope.ALL, List.of(problem)).contains(problem.slug())) {
            throw refusal(problem.slug());
        }
    }

    /** Those of an assignment's problems that are shut inside it: none until it is closed or overdue. Marking goes on whatever the staff sit. */
    Set<String> shutIn(Coursework work) {
        if (work.isCurrent(now) || isStaff()) {
            return Set.of();
        }
        Set<String> shut = shut(
                work.isOpen(now) ? Scope.BUT_OVERDUE_WORK : Scope.ALL,
                work.homework().problems());
        shut.removeIf(slug -> work.homework().problem(slug).isEmpty());
        return shut;
    }

    void requireOpenIn(Coursework work, String slug) {
        if (shutIn(work).contains(slug)) {
            throw work.isOpen(now)
                    ? new Rejection(403, CLOSED + " You can still hand a file in for it, on the assignment's page.")
                    : refusal(slug);
        }
    }

    /** A run does not say which assignment it was for, so each that has its problem must be open. */
    void requireOpenForRun(String slug) {
        List<Coursework> setting = course.assignments().stream()
                .filter(work -> work.homework().problem(slug).isPresent())
                .toList();
        if (setting.isEmpty()) {
            requireOpen(slug);
        }
        setting.forEach(work -> requireOpenIn(work, slug));
    }

    boolean isShutIn(Contest contest, Contests.Task task) {
        boolean isOn = contest.phase(now) != Contest.Phase.FINISHED;
        return !(isOn && !contest.isSolo())
                && shut(isOn ? Scope.BUT_OWN_SITTINGS : Scope.ALL, List.of(problemOf(task)))
                        .contains(task.slug());
    }

    void requireOpenIn(Contest contest, Contests.Task task) {
        if (isShutIn(contest, task)) {
            throw refusal(task.slug());
        }
    }

    /** For what holds all of a contest's problems, or code for them. */
    void requireOpenIn(Contest contest) {
        new Contests(site.store()).tasks(contest.id()).forEach(task -> requireOpenIn(contest, task));
    }

    /** A sitting that could not be worked on must not begin. */
    void requireOpenToSit(Contest contest) {
        List<Problem> problems = new Contests(site.store())
                .tasks(contest.id()).stream().map(this::problemOf).toList();
        if (!Collections.disjoint(
                shut(Scope.BUT_OWN_SITTINGS, problems),
                problems.stream().map(Problem::slug).toList())) {
            throw new Rejection(
                    403,
                    contest.name()
                            + " cannot be sat just now, as a problem of it is closed. Ask the host when it can.");
        }
    }

    /** Only the visitor's own assignment is named. */
    private Rejection refusal(String slug) {
        return new Rejection(
                403,
                course.setting(slug)
                        .map(
                                work -> "This problem is set in " + work.title()
                                        + ", so it is out of practice until that closes for everyone. Work on it under Assignments.")
                        .orElse(CLOSED));
    }
}
