package judge.course.web;

import io.javalin.http.HandlerType;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.course.Courses;
import judge.course.Enrol;
import judge.course.ExamClock;
import judge.course.assignment.Assignment;
import judge.course.marks.Staff;
import judge.course.marks.Submitter;
import judge.course.store.Course;
import judge.course.store.Sitting;
import judge.course.store.Sittings;
import judge.course.timeline.RecordWork;
import judge.engine.model.Declined;
import judge.engine.problem.Problem;
import judge.marking.settings.AssignmentSettings;
import judge.platform.access.Booking;
import judge.platform.store.Account;
import judge.platform.web.Participation;
import judge.platform.web.ProblemAccess;
import judge.platform.web.RequestContext;
import judge.platform.web.Visitor;
import org.jspecify.annotations.Nullable;

/** What one visitor may see of the courses during one request. The machine's own user is nobody in them until signed in. */
public final class CourseAccess implements Participation {
    /** All that can be asked of an archived course, beside reading it. */
    private static final Pattern WHILE_ARCHIVED = Pattern.compile(".*/(copy|restore|password)");

    private final RequestContext call;
    private final Courses courses;
    private final Optional<Sitting> sitting;
    private final Visitor visitor;
    private final long now;
    private final Map<String, Assignment> found = new HashMap<>();
    private @Nullable List<Assignment> live;
    private @Nullable Set<Long> taken;
    private @Nullable Map<Long, Staff> posts;

    /** {@code sitting} is the exam that the visitor is in. */
    public CourseAccess(RequestContext call, Courses courses, Optional<Sitting> sitting) {
        this.call = call;
        this.courses = courses;
        this.sitting = sitting;
        this.visitor = call.visitor;
        this.now = call.now;
    }

    public static CourseAccess of(RequestContext call) {
        return call.participation(CourseAccess.class);
    }

    /** The assignment in the path. */
    public static Assignment assignmentIn(RequestContext call) {
        return of(call).assignment(Long.toString(call.id("assignment")));
    }

    /** The same, for what names none of its problems to a student who has not started. */
    public static Assignment coverIn(RequestContext call) {
        return of(call).cover(Long.toString(call.id("assignment")));
    }

    /** The course in the path; the first, on a route of the host's that names none. */
    public static Course courseIn(RequestContext call) {
        return call.http.pathParamMap().containsKey("course")
                ? of(call).course(call.http.pathParam("course"))
                : of(call).courses.first();
    }

    Optional<Sitting> sitting() {
        return sitting;
    }

    private static Optional<Long> number(String id) {
        return Optional.of(id).filter(digits -> digits.matches("\\d{1,18}")).map(Long::valueOf);
    }

    private boolean isKnown() {
        return visitor.signedIn() && !visitor.isHost();
    }

    /** The visitor's, the oldest first. */
    List<Course> courses() {
        return visitor.isHost() ? courses.all() : isKnown() ? courses.of(visitor.member()) : List.of();
    }

    Course course(String id) {
        Course course = number(id)
                .flatMap(number ->
                        courses().stream().filter(one -> one.id() == number).findFirst())
                .orElseThrow(() -> Declined.unknown("You are in no such course. Sign in with the login on your slip."));
        requireChangeable(course);
        return course;
    }

    private void requireChangeable(Course course) {
        if (course.isArchived()
                && call.http.method().equals(HandlerType.POST)
                && !WHILE_ARCHIVED.matcher(call.http.path()).matches()) {
            throw Declined.notAllowed(course.name()
                    + " is archived, so nothing in it can change. The teacher can restore it under Settings.");
        }
    }

    public boolean includes(Account account) {
        return !courses.of(account).isEmpty();
    }

    Optional<Staff> staff(Course course) {
        if (posts == null) {
            posts = isKnown() ? courses.postsOf(visitor.member()) : Map.of();
        }
        return visitor.isHost() ? Optional.of(Staff.TEACHER) : Optional.ofNullable(posts.get(course.id()));
    }

    /** Whether the visitor marks the assignment in the path. Another course's is as one that there is not. */
    public boolean isMarker() {
        return visitor.isHost()
                || number(call.http.pathParam("assignment"))
                        .flatMap(courses::find)
                        .flatMap(assignment -> staff(assignment.course()))
                        .isPresent();
    }

    /** On a route that only the staff of the assignment in its path are let in to. */
    Staff marker() {
        return staff(assignmentIn(call).course()).orElseThrow();
    }

    private Set<Long> taken() {
        if (taken == null) {
            taken = isKnown() ? courses.takenBy(visitor.member()) : Set.of();
        }
        return taken;
    }

    /** Even the title of one that has not opened may name its problems. */
    private boolean sees(Assignment assignment) {
        return (taken().contains(assignment.id()) && assignment.hasOpened(now))
                || staff(assignment.course()).isPresent();
    }

    /** The visitor's in the courses that are not archived, the newest first. */
    List<Assignment> assignments() {
        return among(live());
    }

    List<Assignment> among(List<Assignment> some) {
        return some.stream()
                .filter(assignment ->
                        sees(assignment) && sitting.stream().allMatch(one -> one.assignmentId() == assignment.id()))
                .sorted(Comparator.comparingLong(assignment -> -assignment.id()))
                .toList();
    }

    private Assignment cover(String id) {
        Assignment assignment = found.computeIfAbsent(
                id,
                unused -> number(id)
                        .flatMap(courses::find)
                        .filter(this::sees)
                        .orElseThrow(
                                () -> Declined.unknown(
                                        "You have no such assignment, or it has not opened. Sign in with the login on your slip.")));
        requireChangeable(assignment.course());
        return assignment;
    }

    /** One whose problems the visitor may know. */
    public Assignment assignment(String id) {
        Assignment assignment = cover(id);
        if (isSealed(assignment)) {
            throw Declined.notAllowed(
                    "An exam's problems are shown to those who have started it. Start it on its page.");
        }
        return assignment;
    }

    private Optional<ExamClock> clockOf(Assignment assignment) {
        return assignment.isExam() && taken().contains(assignment.id())
                ? ExamClock.of(courses, assignment, sender(assignment), now)
                : Optional.empty();
    }

    private boolean isSealed(Assignment assignment) {
        return clockOf(assignment).filter(ExamClock::hidesProblems).isPresent();
    }

    /** Who the visitor hands in as, in one of their assignments. */
    Submitter sender(Assignment assignment) {
        return new Enrol(courses, assignment)
                .student(visitor.member())
                .map(Submitter::of)
                .or(() -> staff(assignment.course()).map(Submitter::trying))
                .orElseThrow(() -> Declined.unknown("You have no such assignment any more."));
    }

    /** What the visitor's code for one of its problems runs on. */
    public String bundleOf(Assignment assignment, String slug) {
        return courses.games().show(assignment, sender(assignment), slug).bundle();
    }

    public RecordWork timelineOf(String assignmentId, String problem) {
        Assignment assignment = assignment(assignmentId);
        // Or what a shut session wrote would be handed in, if time were added after the end.
        if (assignment.isExam()
                && assignment.setup().releasedAt() == null
                && new Sittings(call.site.store())
                        .find(assignment.id(), sender(assignment).key())
                        .filter(own -> !own.belongsTo(visitor.token()))
                        .isPresent()) {
            throw Declined.notAllowed(
                    "You sat this exam in another session, so nothing from this one is taken until the marks are released.");
        }
        return new RecordWork(
                call.site.store(),
                assignment,
                sender(assignment),
                assignment.problem(problem).slug());
    }

    @Override
    public List<Booking> bookings() {
        return live().stream()
                .map(assignment -> assignment.booking(
                        now, assignment.hasOpened(now) && !(assignment.isOpen(now) && isSealed(assignment))))
                .toList();
    }

    @Override
    public Optional<String> whyPracticeIsClosed() {
        return Optional.of("Practice is closed while you have an exam to sit. Start it under Assignments.")
                .filter(why -> isKnown() && courses.hasExamToStart(visitor.member(), now));
    }

    @Override
    public Stream<Booking> met() {
        return assignments().stream()
                .filter(assignment -> !isSealed(assignment))
                .map(assignment -> assignment.booking(now));
    }

    @Override
    public boolean marks(Booking booking) {
        return booking.kind() == Booking.Kind.ASSIGNMENT
                && live().stream()
                        .anyMatch(assignment -> assignment.id() == booking.id()
                                && staff(assignment.course()).isPresent());
    }

    @Override
    public Optional<Booking> assignmentOn(String slug) {
        return live().stream()
                .filter(assignment -> taken().contains(assignment.id())
                        && assignment.isOpen(now)
                        && assignment.candidate(slug).isPresent()
                        && !isSealed(assignment))
                .map(assignment -> assignment.booking(now))
                .findFirst();
    }

    /** Whether the visitor's own exam is over, and others can still sit it. */
    private boolean awaitsOthers(Assignment assignment) {
        return assignment.isOpen(now)
                && clockOf(assignment)
                        .filter(clock -> clock.state() == ExamClock.State.OVER)
                        .isPresent()
                && !assignment.isReleasedTo(sender(assignment).id(), now);
    }

    /** Those of an assignment's problems that are shut inside it. Marking goes on whatever the staff sit. */
    Set<String> shutIn(Assignment assignment) {
        AssignmentSettings settings = assignment.settings();
        boolean awaitsOthers = awaitsOthers(assignment);
        if (!awaitsOthers
                && (assignment.isCurrent(now)
                        || visitor.isOwner()
                        || staff(assignment.course()).isPresent())) {
            return Set.of();
        }
        Set<String> shut = call.access.shut(
                assignment.isOpen(now) ? ProblemAccess.Scope.BUT_OVERDUE_WORK : ProblemAccess.Scope.ALL,
                settings.candidates());
        return settings.problems().stream()
                .filter(problem -> awaitsOthers
                        || settings.pools().spread(List.of(problem)).stream()
                                .anyMatch(one -> shut.contains(one.slug())))
                .map(Problem::slug)
                .collect(Collectors.toSet());
    }

    public void requireOpenIn(Assignment assignment, String slug) {
        if (awaitsOthers(assignment)) {
            throw Declined.notAllowed(
                    "Your exam is over. Its problems and your code are closed for now, until the others have sat it too.");
        }
        if (shutIn(assignment).contains(slug)) {
            throw assignment.isOpen(now)
                    ? Declined.notAllowed(
                            ProblemAccess.CLOSED + " You can still hand a file in for it, on the assignment's page.")
                    : call.access.refusal(slug);
        }
    }

    /** A run does not say which assignment it was for, so each that has its problem must be open. */
    public void requireOpenForRun(String slug) {
        List<Assignment> setting = assignments().stream()
                .filter(assignment -> assignment.candidate(slug).isPresent() && !isSealed(assignment))
                .toList();
        if (setting.isEmpty()) {
            call.access.requireOpen(slug);
        }
        setting.forEach(assignment ->
                requireOpenIn(assignment, assignment.settings().pools().nameOf(slug)));
    }

    /** Also those that are not the visitor's. */
    private List<Assignment> live() {
        if (live == null) {
            live = courses.live();
        }
        return live;
    }
}
