package judge.course;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.course.assignment.Assignment;
import judge.course.assignment.AssignmentReader;
import judge.course.marks.ClassMarks;
import judge.course.marks.LateDays;
import judge.course.marks.LiveMarks;
import judge.course.marks.Staff;
import judge.course.marks.Submitter;
import judge.course.store.Assistants;
import judge.course.store.Course;
import judge.course.store.Enrolments;
import judge.course.store.Rosters;
import judge.course.store.Sitting;
import judge.course.store.Sittings;
import judge.course.store.StoredCourses;
import judge.course.weighting.TermRules;
import judge.engine.judging.Judge;
import judge.engine.model.Declined;
import judge.platform.access.SlipKey;
import judge.platform.queue.Intake;
import judge.platform.queue.LanguageOffer;
import judge.platform.store.Account;
import judge.platform.store.Store;

/** One server's courses: their assignments, read and ready, and what the use cases work with. */
public final class Courses {
    private static final int KEPT_ARCHIVED = 40;

    private final Store store;
    private final Judge judge;
    private final Intake intake;
    private final SlipKey slips;
    private final Clock clock;
    private final Map<Long, LiveMarks> liveMarks = new ConcurrentHashMap<>();
    /** Few look at these, and there are more each term. */
    private final Cache<Long, LiveMarks> archivedMarks = Caffeine.newBuilder()
            .maximumSize(KEPT_ARCHIVED)
            .expireAfterAccess(Duration.ofMinutes(30))
            .executor(Runnable::run)
            .build();

    private final Map<Long, Object> senders = new ConcurrentHashMap<>();
    private final AssignmentReader reader;
    private final OwnGames games;

    /** Each waiter holds one of the server's threads. The others get their answer at once. */
    private final Semaphore waiters = new Semaphore(32);

    public Courses(Store store, Judge judge, LanguageOffer languages, SlipKey slips, Clock clock) {
        this.store = store;
        this.judge = judge;
        this.reader = new AssignmentReader(store);
        this.intake = new Intake(store, languages);
        this.slips = slips;
        this.clock = clock;
        this.games = new OwnGames(this);
    }

    public OwnGames games() {
        return games;
    }

    public Store store() {
        return store;
    }

    public Judge judge() {
        return judge;
    }

    Intake intake() {
        return intake;
    }

    SlipKey slips() {
        return slips;
    }

    public long now() {
        return clock.millis();
    }

    /** Held while what an account sends is checked against what it has sent before. */
    Object turnOf(Account sender) {
        return senders.computeIfAbsent(sender.id(), id -> new Object());
    }

    /** The oldest first. */
    public List<Course> all() {
        return new StoredCourses(store).all();
    }

    /** Those that the account is on the roster of, or helps to mark. */
    public List<Course> of(Account account) {
        return new StoredCourses(store).of(account);
    }

    public Optional<Course> course(long id) {
        return new StoredCourses(store).find(id);
    }

    /** The one that is meant where none is named: the oldest that is not archived. It is made if there is none. */
    public synchronized Course first() {
        return all().stream()
                .filter(course -> !course.isArchived())
                .findFirst()
                .orElseGet(() -> RunCourse.create(this, "My course", TermRules.PLAIN));
    }

    /** The assignments of the courses that are not archived, the oldest first. */
    public List<Assignment> live() {
        return reader.live();
    }

    /** The oldest first. */
    public List<Assignment> assignments(Course course) {
        return reader.of(course);
    }

    Rosters.Occasion occasion(Course course) {
        long now = now();
        Set<Long> past = assignments(course).stream()
                .filter(assignment -> assignment.isDueFor("", now))
                .map(Assignment::id)
                .collect(Collectors.toSet());
        return new Rosters.Occasion(slips::draw, past, now);
    }

    public Optional<Assignment> find(long id) {
        return reader.find(id);
    }

    LiveMarks liveMarks(Assignment assignment) {
        return liveMarks(assignment, (marks, earlier) -> marks.current());
    }

    /** Late days pass from each assignment to the next, so the earlier ones' marks come first. */
    private LiveMarks liveMarks(Assignment assignment, BiFunction<LiveMarks, Assignment, ClassMarks> reading) {
        LateDays left = LateDays.of(assignment.course().rules().lateDays());
        if (left.budget() > 0 && assignment.settings().deadline().hasRule()) {
            for (Assignment earlier : LateDays.inTurn(assignments(assignment.course()))) {
                if (earlier.id() == assignment.id()) {
                    break;
                }
                left = left.after(reading.apply(kept(earlier).with(left), earlier));
            }
        }
        return kept(assignment).with(left);
    }

    /** As they were last worked out, without any wait. */
    Optional<ClassMarks> lastMarks(Assignment assignment) {
        return kept(assignment).last();
    }

    private LiveMarks kept(Assignment assignment) {
        Function<Long, LiveMarks> fresh = id -> new LiveMarks(store, reader, intake.languages(), id);
        if (!assignment.course().isArchived()) {
            return liveMarks.computeIfAbsent(assignment.id(), fresh);
        }
        liveMarks.remove(assignment.id());
        return archivedMarks.get(assignment.id(), fresh);
    }

    /** Gives back the memory of a course's marks. */
    void forget(Course course) {
        assignments(course).forEach(assignment -> liveMarks.remove(assignment.id()));
    }

    /** Also has whatever they still need judged. */
    public ClassMarks marks(Assignment assignment) {
        return liveMarks(assignment).current();
    }

    /** For a page that asks again while work is being judged, and must not wait for the cores that judge it. */
    public ClassMarks recentMarks(Assignment assignment) {
        BiFunction<LiveMarks, Assignment, ClassMarks> recent =
                (marks, one) -> marks.recent(one.stored().revision());
        return recent.apply(liveMarks(assignment, recent), assignment);
    }

    /** To be called about once a second. */
    public void keepUp() {
        liveMarks.values().forEach(LiveMarks::keepUp);
    }

    /** The marks as the proposed edition would have them. */
    public Optional<ClassMarks> proposed(Assignment assignment) {
        return assignment.setup().proposed() == null
                ? Optional.empty()
                : liveMarks(assignment).proposed();
    }

    /**
     * Reads every assignment's marks, the newest first, so that no page has to. A server may also have been killed between
     * storing work and asking for its findings.
     */
    public void resume() {
        live().stream()
                .sorted(Comparator.comparingLong(assignment -> -assignment.id()))
                .forEach(this::marks);
    }

    public List<Staff> assistants(Course course) {
        return new Assistants(store).of(course.id()).stream().map(Staff::of).toList();
    }

    /** What the account marks, by the course's id. */
    public Map<Long, Staff> postsOf(Account account) {
        return new Assistants(store)
                .postsOf(account).stream().collect(Collectors.toMap(Assistants.Assistant::courseId, Staff::of));
    }

    /** The ids of the assignments that the account takes. */
    public Set<Long> takenBy(Account account) {
        return new Enrolments(store).assignmentsOf(account);
    }

    /** The exam that an account is sitting now. */
    public Optional<Sitting> sittingOf(Account account, long now) {
        return new Sittings(store)
                .endingAfter(account, now).stream()
                        .filter(sitting -> takenBy(account).contains(sitting.assignmentId()))
                        .findFirst();
    }

    /** Whether an exam's window is open to an account that has not started it. */
    public boolean hasExamToStart(Account account, long now) {
        return live().stream()
                .filter(exam ->
                        exam.isExam() && exam.isOpen(now) && takenBy(account).contains(exam.id()))
                .flatMap(exam -> new Enrol(this, exam)
                                .student(account)
                                .flatMap(student -> ExamClock.of(this, exam, Submitter.of(student), now))
                                .stream())
                .anyMatch(clock -> clock.state() == ExamClock.State.WAITING);
    }

    /** Those of the students who have started an exam, by their keys. */
    public Map<String, Sitting> sitters(Assignment assignment) {
        return sittings(assignment)
                .filter(Sitting::hasStarted)
                .collect(Collectors.toMap(Sitting::studentKey, sitting -> sitting));
    }

    private Stream<Sitting> sittings(Assignment assignment) {
        return assignment.isExam() ? new Sittings(store).of(assignment.id()).stream() : Stream.empty();
    }

    /** Whether any is running, or has drafts that are yet to be handed in. */
    boolean awaitsSittings(Assignment assignment) {
        return sittings(assignment).anyMatch(sitting -> !sitting.collected());
    }

    /** Returns once the last drafts of the sittings that are over have been handed in. */
    public void awaitLastDrafts(Assignment assignment, Duration longest) {
        long now = now();
        if (await(
                () -> sittings(assignment).anyMatch(sitting -> !sitting.collected() && !sitting.isRunning(now)),
                waiting -> !waiting,
                longest)) {
            throw Declined.conflict(
                    "The last drafts of " + assignment.title() + " are still being handed in. Try again in a moment.");
        }
    }

    /** Tries until {@code done} holds or the time is up, and returns the last try. */
    public <T> T await(Supplier<T> attempt, Predicate<T> done, Duration longest) {
        if (!waiters.tryAcquire()) {
            return attempt.get();
        }
        try {
            return poll(attempt, done, longest);
        } finally {
            waiters.release();
        }
    }

    private static <T> T poll(Supplier<T> attempt, Predicate<T> done, Duration longest) {
        long end = System.nanoTime() + longest.toNanos();
        T result = attempt.get();
        while (!done.test(result)
                && System.nanoTime() < end
                && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(200_000_000);
            result = attempt.get();
        }
        return result;
    }
}
