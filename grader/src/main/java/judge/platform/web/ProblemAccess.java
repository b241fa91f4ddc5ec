package judge.platform.web;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.model.Declined;
import judge.engine.model.text.Spelling;
import judge.engine.problem.Catalog;
import judge.engine.problem.Problem;
import judge.engine.problem.Summary;
import judge.engine.problem.Twins;
import judge.platform.access.Booking;
import judge.platform.access.Bookings;
import org.jspecify.annotations.Nullable;

/**
 * The one rule on who may see what of a problem: its statement, editorial, answers, fixes, and anyone's code for it.
 *
 * <ul>
 *   <li>An open assignment shuts its problems and their twins to all but its course's staff, and a room's contest to all but the host.
 *   <li>A contest that is sat alone shuts them to its sitter.
 *   <li>Those who take part still read a problem inside that assignment or contest, unless that is overdue and
 *       something else that is on has the problem too.
 *   <li>Until it opens, it hides those of its problems that are not public, and changes nothing else.
 * </ul>
 */
public final class ProblemAccess {
    public static final String CLOSED = "This problem is closed for now, because of an assignment or a contest.";

    private final Catalog shelf;
    private final Visitor visitor;
    private final List<Participation> parts;
    private final Supplier<Twins> twins;
    private final Map<Scope, List<Summary>> inUse = new EnumMap<>(Scope.class);
    private @Nullable Bookings bookings;
    private @Nullable Set<String> hidden;

    /** Which of the things that are on count. */
    public enum Scope {
        ALL,
        BUT_OWN_SITTINGS,
        BUT_OVERDUE_WORK
    }

    ProblemAccess(Catalog shelf, Visitor visitor, List<Participation> parts, Supplier<Twins> twins) {
        this.shelf = shelf;
        this.visitor = visitor;
        this.parts = parts;
        this.twins = twins;
    }

    public Bookings bookings() {
        if (bookings == null) {
            bookings = new Bookings(
                    shelf,
                    parts.stream().flatMap(part -> part.bookings().stream()).toList());
        }
        return bookings;
    }

    /** The slugs that the visitor must not even find listed. */
    private Set<String> hidden() {
        if (hidden == null) {
            hidden = visitor.isOwner()
                    ? Set.of()
                    : new Bookings(
                                    shelf,
                                    bookings().all().stream()
                                            .filter(booking -> !marks(booking))
                                            .toList())
                            .reserved();
        }
        return hidden;
    }

    private boolean marks(Booking booking) {
        return visitor.isOwner() || parts.stream().anyMatch(part -> part.marks(booking));
    }

    private boolean shuts(Booking booking, Scope scope) {
        return switch (booking.kind()) {
            case ASSIGNMENT ->
                (scope != Scope.BUT_OVERDUE_WORK || booking.stage() == Booking.Stage.ON) && !marks(booking);
            case ROOM -> !visitor.isOwner();
            case SOLO, SAT_AGAIN ->
                scope != Scope.BUT_OWN_SITTINGS
                        && booking.sitterId() == visitor.member().id();
        };
    }

    /** {@code copies} are problems that the catalog may not have. */
    public Set<String> shut(Scope scope, List<Problem> copies) {
        List<Summary> used = inUse.computeIfAbsent(
                scope,
                unused -> bookings().all().stream()
                        .filter(booking -> booking.takesWork() && shuts(booking, scope))
                        .flatMap(Booking::items)
                        .map(item -> Summary.of(item.copy().get()))
                        // No game of a family gives another away.
                        .filter(problem -> !problem.listing().isFamily())
                        .toList());
        Set<String> shut = new HashSet<>(scope == Scope.BUT_OVERDUE_WORK ? Set.of() : hidden());
        if (!used.isEmpty()) {
            shut.addAll(
                    twins.get().around(used, copies.stream().map(Summary::of).toList()));
        }
        return shut;
    }

    /** The slugs that are out of the visitor's practice. */
    public Set<String> shut() {
        return shut(Scope.ALL, List.of());
    }

    /** For old code, whose problem may be gone. */
    public void requireOpen(String slug) {
        if (shut().contains(slug)) {
            throw refusal(slug);
        }
    }

    void requireOpen(Problem problem) {
        if (shut(Scope.ALL, List.of(problem)).contains(problem.slug())) {
            throw refusal(problem.slug());
        }
    }

    public void requirePractice() {
        if (!visitor.mayPractise()) {
            throw Declined.notAllowed(parts.stream()
                    .flatMap(part -> part.whyPracticeIsClosed().stream())
                    .findFirst()
                    .orElse("Practice is closed until the contest is finished and its results are shown."));
        }
    }

    public Optional<Booking> assignmentOn(String slug) {
        return parts.stream().flatMap(part -> part.assignmentOn(slug).stream()).findFirst();
    }

    /** Only the visitor's own assignment is named. */
    public Declined refusal(String slug) {
        return Declined.notAllowed(assignmentOn(slug)
                .map(assignment -> "This problem is set in " + assignment.title()
                        + ", so it is out of practice until that closes for everyone. Work on it under Assignments.")
                .orElse(CLOSED));
    }

    /**
     * What the visitor may find listed. A private problem stays hidden until they have met it in a contest or an assignment, and
     * a contest's own problem stays when its folder has gone.
     */
    public Catalog catalog() {
        List<Path> gone = met().filter(booking -> booking.kind() != Booking.Kind.ASSIGNMENT)
                .flatMap(Booking::items)
                .filter(item -> item.isOwn() && !shelf.has(item.slug()))
                .map(item -> item.copy().get().folder())
                .toList();
        Catalog all = shelf.changed(gone, hidden());
        return visitor.isOwner()
                ? all
                : all.withoutPrivate(
                        met().flatMap(Booking::items).map(Booking.Item::slug).collect(Collectors.toSet()));
    }

    private Stream<Booking> met() {
        return parts.stream().flatMap(Participation::met);
    }

    /** Unlike on the command line, a name is never taken for a path. The problem may not be built. */
    public Problem described(String name, String whereListed) {
        Catalog catalog = catalog();
        return catalog.namedUnbuilt(name)
                .orElseThrow(() -> Declined.unknown("There is no such problem."
                        + (name.length() < 100 ? Spelling.suggestion(name, catalog.slugs()) : "")
                        + whereListed));
    }
}
