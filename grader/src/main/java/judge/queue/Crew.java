package judge.queue;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.task.FailureHandler;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.logging.Logger;
import judge.judging.Judge;
import judge.model.JudgeFault;
import judge.model.LanguageId;
import judge.model.Refusal;
import judge.model.Verdict;
import judge.store.Database;
import judge.store.Judgings;
import judge.store.Secrets;
import judge.store.Store;
import judge.store.Workers;

/** One machine's judging threads, which take jobs from the queue for the languages that it has. */
public final class Crew implements AutoCloseable {
    static final Logger LOG = Logger.getLogger("judge");
    static final int MOST_ATTEMPTS = 5;

    /** After this many attempts a job runs alone, so that one which kills its machine takes no other to JE with it. */
    private static final int ATTEMPTS_IN_COMPANY = 2;

    private static final Duration HEARTBEAT = Duration.ofSeconds(2);

    /** Alone on SQLite there is nobody to take a job over, and a beat that waits behind a burst of writes must not cost one. */
    private static final Duration LONE_HEARTBEAT = Duration.ofMinutes(1);

    private static final Duration SWEEP = Duration.ofSeconds(1);

    /** Getting ready costs more than it saves unless the machine would be idle anyway. */
    private static final Duration QUIET = Duration.ofMillis(600);

    private final Store store;
    private final Work work;
    private final Settings settings;
    private final Slots slots;
    private final Troubles troubles;
    private final Scheduler scheduler;
    private final Dispatcher dispatcher;
    private final ScheduledExecutorService chores = Executors.newScheduledThreadPool(3);
    private final ReadWriteLock machine = new ReentrantReadWriteLock(true);
    private final Set<Judgings.Job> running = ConcurrentHashMap.newKeySet();
    private final LongConsumer onVerdict;
    private volatile long busyAt = System.nanoTime() - QUIET.toNanos();
    private volatile boolean stopping;

    /** What is done with a job. */
    public interface Work {
        /** Hands {@code progress} the JSON to show meanwhile. Once it calls {@code onSlow}, its slot can go to another job. */
        Judgings.Decision decide(Judgings.Job job, Consumer<String> progress, Runnable onSlow);

        /** Why this machine can judge nothing in a language just now, if that is so. */
        default Optional<String> trouble(LanguageId language) {
            return Optional.empty();
        }

        /** Uses a quiet moment to get ready for the next job. */
        default void prepare() {}
    }

    public record Settings(String name, Set<LanguageId> languages, int slots) {}

    /** {@code onVerdict} is told each submission's id once its verdict is stored. */
    public Crew(Store store, Work work, Settings settings, Clock clock, LongConsumer onVerdict) {
        this.store = store;
        this.work = work;
        this.settings = settings;
        this.onVerdict = onVerdict;
        this.slots = new Slots(settings.slots());
        this.troubles = new Troubles(work);
        List<Task<?>> tasks = new ArrayList<>();
        for (LanguageId language : settings.languages()) {
            tasks.add(Tasks.oneTime(language.code())
                    .onFailure(new FailureHandler.OnFailureRetryLater<>(SWEEP))
                    .onDeadExecutionRevive()
                    .execute((instance, context) -> run(language, Long.parseLong(instance.getId()))));
        }
        boolean shared = store.database().isShared();
        // Fetching without a lock takes a job only when a thread is free for it, and only in a language that is here.
        this.scheduler = Scheduler.create(store.database().dataSource(), tasks)
                .schedulerName(new SchedulerName.Fixed(settings.name()))
                .serializer(Dispatcher.NO_PAYLOAD)
                .threads(settings.slots())
                .executorService(slots.threads())
                .pollingInterval(Duration.ofMillis(shared ? 100 : 500))
                .heartbeatInterval(shared ? HEARTBEAT : LONE_HEARTBEAT)
                .missedHeartbeatsLimit(4)
                .shutdownMaxWait(Duration.ofSeconds(2))
                .enableImmediateExecution()
                .enablePriority()
                .build();
        this.dispatcher = new Dispatcher(store, clock, scheduler);
    }

    /** A crew that judges, under a name that no other on this machine has. The queue keeps the system's time. */
    public static Crew judging(Store store, Judge judge, Settings machine, LongConsumer onVerdict) {
        if (machine.languages().isEmpty()) {
            throw new Refusal("This machine can judge none of the languages. 'judge doctor' says what is missing.");
        }
        String name = machine.name() + "-" + ProcessHandle.current().pid() + "-" + Secrets.readable(1);
        return new Crew(
                store,
                new JobRunner(store, judge),
                new Settings(name, machine.languages(), machine.slots()),
                Clock.systemUTC(),
                onVerdict);
    }

    /** Its jobs start here at once, without waiting for a poll. */
    public Dispatcher dispatcher() {
        return dispatcher;
    }

    /** The languages whose jobs wait for a fault of this machine to pass, each with that fault. */
    public Map<LanguageId, String> troubles() {
        return troubles.reasons();
    }

    public Crew start() {
        store.workers().beat(settings.name(), settings.languages(), settings.slots());
        if (!store.database().isShared()) {
            store.judgings().forgetJobs();
        }
        scheduler.start();
        every(SWEEP, () -> dispatcher.enqueue(store.judgings()::ready));
        every(Workers.BEAT, () -> store.workers().beat(settings.name(), settings.languages(), settings.slots()));
        every(SWEEP.dividedBy(4), slots::setAsideOverdue);
        every(SWEEP.multipliedBy(2), troubles::checkAgain);
        every(Duration.ofHours(1), store.submissions()::dropOldScratch);
        every(Duration.ofMillis(100), () -> {
            if (running.isEmpty() && System.nanoTime() - busyAt > QUIET.toNanos()) {
                work.prepare();
            }
        });
        return this;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The chore reports its own failures.
    private void every(Duration period, Runnable chore) {
        chores.scheduleWithFixedDelay(
                () -> {
                    try {
                        chore.run();
                    } catch (RuntimeException e) {
                        if (!stopping) {
                            LOG.warning(reason(e));
                        }
                    }
                },
                0,
                period.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    private void run(LanguageId language, long id) {
        if (troubles.has(language)) {
            // The sweep offers it again, and another machine may take it.
            return;
        }
        if (running.stream().anyMatch(job -> job.id() == id)) {
            // Its heartbeats came late, and the queue took it for dead.
            return;
        }
        Lock share = patiently(() -> store.judgings().attempts(id).orElse(0)).orElse(0) >= ATTEMPTS_IN_COMPANY
                ? machine.writeLock()
                : machine.readLock();
        share.lock();
        try {
            patiently(() -> store.judgings().claim(id, settings.name()))
                    .flatMap(claimed -> claimed)
                    .ifPresent(this::run);
        } finally {
            share.unlock();
        }
    }

    /** A job that ends with its judging unfinished is made again by the next sweep. */
    private void run(Judgings.Job job) {
        running.add(job);
        try (Slots.Slot slot = slots.take()) {
            if (job.attempts() > MOST_ATTEMPTS) {
                store(
                        job,
                        JobRunner.fault(
                                job,
                                "Judging was cut short " + MOST_ATTEMPTS
                                        + " times, as when a machine crashes, so it was given up."));
            } else {
                decide(job, slot).ifPresent(decision -> store(job, decision));
            }
        } finally {
            busyAt = System.nanoTime();
            running.remove(job);
        }
    }

    /**
     * A submission can bring JE on itself, so that is tried again here, and never counts towards running alone. If the
     * machine is at fault there is no decision, and the job is given back.
     */
    private Optional<Judgings.Decision> decide(Judgings.Job job, Slots.Slot slot) {
        Optional<Judgings.Decision> decision = patiently(() -> decideOnce(job, slot));
        for (int tries = 1; decision.isPresent() && decision.get().verdict() == Verdict.JE; tries++) {
            if (troubles.check(job.language())) {
                return patiently(() -> {
                            store.judgings().progress(job, "{}");
                            store.judgings().release(job);
                            return Optional.<Judgings.Decision>empty();
                        })
                        .flatMap(none -> none);
            }
            if (tries == 2) {
                break;
            }
            LockSupport.parkNanos(SWEEP.toNanos());
            decision = patiently(() -> {
                // If a full disk was the cause, this write waits it out.
                store.judgings().progress(job, "{}");
                return decideOnce(job, slot);
            });
        }
        return decision;
    }

    private Judgings.Decision decideOnce(Judgings.Job job, Slots.Slot slot) {
        Consumer<String> progress = json -> {
            try {
                store.judgings().progress(job, json);
            } catch (JudgeFault e) {
                LOG.warning(e.getMessage());
            }
        };
        try {
            return work.decide(job, progress, slot::setAside);
        } catch (Database.Unavailable e) {
            throw e;
        } catch (RuntimeException | StackOverflowError e) {
            return JobRunner.fault(job, reason(e));
        }
    }

    private void store(Judgings.Job job, Judgings.Decision decision) {
        patiently(() -> store.judgings().finish(job, decision)).ifPresent(heard -> {
            if (heard && decision.verdict() == Verdict.JE) {
                LOG.warning("Submission " + job.submissionId() + " ended in a judge error.");
            }
            onVerdict.accept(job.submissionId());
            Long lane = job.lane();
            if (lane != null) {
                dispatcher.enqueue(() -> store.judgings().readyInLane(lane));
            }
        });
    }

    /** Waits out a database that is away or full, which would otherwise use up a job's attempts. Empty once the crew stops. */
    private <T> Optional<T> patiently(Supplier<T> step) {
        while (!stopping) {
            try {
                return Optional.of(step.get());
            } catch (Database.Unavailable e) {
                LOG.warning(e.getMessage());
                LockSupport.parkNanos(SWEEP.toNanos());
            }
        }
        return Optional.empty();
    }

    static String reason(Throwable failure) {
        return failure instanceof Refusal || failure instanceof JudgeFault
                ? String.valueOf(failure.getMessage())
                : failure.toString();
    }

    /** Gives the running jobs back. Nothing that they find from here on is stored, so the sandbox may be closed under them. */
    public void abandonJobs() {
        stopping = true;
        scheduler.pause();
        chores.shutdown();
        try {
            List.copyOf(running).forEach(store.judgings()::release);
            store.workers().leave(settings.name());
        } catch (JudgeFault e) {
            LOG.warning(e.getMessage());
        }
    }

    @Override
    public void close() {
        if (!stopping) {
            abandonJobs();
        }
        scheduler.stop();
    }
}
