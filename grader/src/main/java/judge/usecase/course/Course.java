package judge.usecase.course;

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
import java.util.function.Predicate;
import java.util.function.Supplier;
import judge.judging.Judge;
import judge.store.Account;
import judge.store.Assignment;
import judge.store.Enrolments;
import judge.store.SlipKey;
import judge.store.Store;
import judge.usecase.Intake;
import judge.usecase.LanguageOffer;

/** One server's course: its assignments, read and ready, and what the use cases in this package work with. */
public final class Course {
    private final Store store;
    private final Judge judge;
    private final Intake intake;
    private final SlipKey slips;
    private final Clock clock;
    private final Map<Long, Markbook> books = new ConcurrentHashMap<>();
    private final Map<Long, Object> senders = new ConcurrentHashMap<>();
    private final CourseworkReader reader;

    /** Each waiter holds one of the server's threads. The others get their answer at once. */
    private final Semaphore waiters = new Semaphore(32);

    public Course(Store store, Judge judge, LanguageOffer languages, SlipKey slips, Clock clock) {
        this.store = store;
        this.judge = judge;
        this.reader = new CourseworkReader(store);
        this.intake = new Intake(store, languages);
        this.slips = slips;
        this.clock = clock;
    }

    Store store() {
        return store;
    }

    Judge judge() {
        return judge;
    }

    Intake intake() {
        return intake;
    }

    SlipKey slips() {
        return slips;
    }

    long now() {
        return clock.millis();
    }

    /** Held while what an account sends is checked against what it has sent before. */
    Object turnOf(Account sender) {
        return senders.computeIfAbsent(sender.id(), id -> new Object());
    }

    /** The oldest first. */
    public List<Coursework> all() {
        return reader.all();
    }

    public Optional<Coursework> find(long id) {
        return reader.find(id);
    }

    Coursework read(Assignment assignment) {
        return reader.read(assignment);
    }

    Markbook book(long id) {
        return books.computeIfAbsent(id, unused -> new Markbook(this, id));
    }

    /** Also has whatever they still need judged. */
    public Marks marks(Coursework work) {
        return book(work.id()).current();
    }

    /** For a page that asks again while work is being judged, and must not wait for the cores that judge it. */
    public Marks recentMarks(Coursework work) {
        return book(work.id()).recent(work.assignment().revision());
    }

    /** To be called about once a second. */
    public void keepUp() {
        books.values().forEach(Markbook::keepUp);
    }

    /** The marks as the proposed edition would have them. */
    public Optional<Marks> proposed(Coursework work) {
        return work.setup().proposed() == null
                ? Optional.empty()
                : book(work.id()).proposed();
    }

    /**
     * Reads every assignment's marks, the newest first, so that no page has to. A server may also have been killed between
     * storing work and asking for its findings.
     */
    public void resume() {
        all().stream().sorted(Comparator.comparingLong(work -> -work.id())).forEach(this::marks);
    }

    public List<Staff> assistants() {
        return new Enrolments(store).assistants().stream().map(Staff::of).toList();
    }

    /** Empty for anyone but an assistant. */
    public Optional<Staff> assistant(Account account) {
        return assistants().stream()
                .filter(one -> one.account().id() == account.id())
                .findFirst();
    }

    /** The ids of the assignments that the account takes. */
    public Set<Long> takenBy(Account account) {
        return new Enrolments(store).assignmentsOf(account);
    }

    /** Tries until {@code done} holds or the time is up, and returns the last try. */
    <T> T await(Supplier<T> attempt, Predicate<T> done, Duration longest) {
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
