package judge.platform.queue;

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
import judge.engine.files.JsonText;
import judge.engine.judging.JudgementReport;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Points;
import judge.engine.model.Refusal;
import judge.engine.model.Verdict;
import judge.platform.store.Database;
import judge.platform.store.Jobs;
import judge.platform.store.Secrets;
import judge.platform.store.Store;
import judge.platform.store.Workers;

/** One machine's judging threads, which take jobs from the queue for the languages that it has. */
public final class QueueWorker implements AutoCloseable {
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
    private final LanguageOutages outages;
    private final Scheduler scheduler;
    private final Dispatcher dispatcher;
    private final ScheduledExecutorService chores = Executors.newScheduledThreadPool(3);
    private final ReadWriteLock machine = new ReentrantReadWriteLock(true);
    private final Set<Jobs.Job> running = ConcurrentHashMap.newKeySet();
    private final LongConsumer onVerdict;
    private volatile long busyAt = System.nanoTime() - QUIET.toNanos();
    private volatile boolean stopping;

    /** What is done with a job. */
    public interface Work {
        /** Hands {@code progress} the JSON to show meanwhile. Once it calls {@code onSlow}, its slot can go to another job. */
        Jobs.Decision decide(Jobs.Job job, Consumer<String> progress, Runnable onSlow);

        /** A judge error, in the form that this kind of job stores. */
        default Jobs.Decision fault(Jobs.Job job, String reason) {
            String result = JsonText.of(JudgementReport.unjudged(Verdict.JE, reason));
            return new Jobs.Decision(Verdict.JE, Points.NONE, Points.of(100), Map.of(), result);
        }

        /** Why this machine can judge nothing in a language just now, if that is so. */
        default Optional<String> outage(LanguageId language) {
            return Optional.empty();
        }

        /** Uses a quiet moment to get ready for the next job. */
        default void prepare() {}
    }

    public record Settings(String name, Set<LanguageId> languages, int slots) {}

    /** {@code onVerdict} is told each submission's id once its verdict is stored. */
    public QueueWorker(Store store, Work work, Settings settings, Clock clock, LongConsumer onVerdict) {
        this.store = store;
        this.work = work;
        this.settings = settings;
        this.onVerdict = onVerdict;
        this.slots = new Slots(settings.slots());
        this.outages = new LanguageOutages(work);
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

    /** A worker that judges, under a name that no other on this machine has. The queue keeps the system's time. */
    public static QueueWorker judging(Store store, Work work, Settings machine, LongConsumer onVerdict) {
        if (machine.languages().isEmpty()) {
            throw new Refusal("This machine can judge none of the languages. 'judge doctor' says what is missing.");
        }
        String name = machine.name() + "-" + ProcessHandle.current().pid() + "-" + Secrets.readable(1);
        return new QueueWorker(
                store, work, new Settings(name, machine.languages(), machine.slots()), Clock.systemUTC(), onVerdict);
    }

    /** Its jobs start here at once, without waiting for a poll. */
    public Dispatcher dispatcher() {
        return dispatcher;
    }

    /** The languages whose jobs wait for a fault of this machine to pass, each with that fault. */
    public Map<LanguageId, String> outages() {
        return outages.reasons();
    }

    public QueueWorker start() {
        store.workers().beat(settings.name(), settings.languages(), settings.slots());
        if (!store.database().isShared()) {
            store.jobs().forgetJobs();
        }
        scheduler.start();
        every(SWEEP, () -> dispatcher.enqueue(store.jobs()::ready));
        every(Workers.BEAT, () -> store.workers().beat(settings.name(), settings.languages(), settings.slots()));
        every(SWEEP.dividedBy(4), slots::setAsideOverdue);
        every(SWEEP.multipliedBy(2), outages::checkAgain);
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
        if (outages.has(language)) {
            // The sweep offers it again, and another machine may take it.
            return;
        }
        if (running.stream().anyMatch(job -> job.id() == id)) {
            // Its heartbeats came late, and the queue took it for dead.
            return;
        }
        Lock share = patiently(() -> store.jobs().attempts(id).orElse(0)).orElse(0) >= ATTEMPTS_IN_COMPANY
                ? machine.writeLock()
                : machine.readLock();
        share.lock();
        try {
            patiently(() -> store.jobs().claim(id, settings.name()))
                    .flatMap(claimed -> claimed)
                    .ifPresent(this::run);
        } finally {
            share.unlock();
        }
    }

    /** A job that is left unfinished is queued again by the next sweep. */
    private void run(Jobs.Job job) {
        running.add(job);
        try (Slots.Slot slot = slots.take()) {
            if (job.attempts() > MOST_ATTEMPTS) {
                String reason = "Judging was cut short " + MOST_ATTEMPTS
                        + " times, as when a machine crashes, so it was given up.";
                store(job, work.fault(job, reason));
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
    private Optional<Jobs.Decision> decide(Jobs.Job job, Slots.Slot slot) {
        Optional<Jobs.Decision> decision = patiently(() -> decideOnce(job, slot));
        for (int tries = 1; decision.isPresent() && decision.get().verdict() == Verdict.JE; tries++) {
            if (outages.check(job.language())) {
                return patiently(() -> {
                            store.jobs().progress(job, "{}");
                            store.jobs().release(job);
                            return Optional.<Jobs.Decision>empty();
                        })
                        .flatMap(none -> none);
            }
            if (tries == 2) {
                break;
            }
            LockSupport.parkNanos(SWEEP.toNanos());
            decision = patiently(() -> {
                // If a full disk was the cause, this write waits it out.
                store.jobs().progress(job, "{}");
                return decideOnce(job, slot);
            });
        }
        return decision;
    }

    private Jobs.Decision decideOnce(Jobs.Job job, Slots.Slot slot) {
        Consumer<String> progress = json -> {
            try {
                store.jobs().progress(job, json);
            } catch (JudgeFault e) {
                LOG.warning(e.getMessage());
            }
        };
        try {
            return work.decide(job, progress, slot::setAside);
        } catch (Database.Unavailable e) {
            throw e;
        } catch (RuntimeException | StackOverflowError e) {
            return work.fault(job, reason(e));
        }
    }

    private void store(Jobs.Job job, Jobs.Decision decision) {
        patiently(() -> store.jobs().finish(job, decision)).ifPresent(heard -> {
            if (heard && decision.verdict() == Verdict.JE) {
                LOG.warning("Submission " + job.submissionId() + " ended in a judge error.");
            }
            onVerdict.accept(job.submissionId());
            Long lane = job.lane();
            if (lane != null) {
                dispatcher.enqueue(() -> store.jobs().readyInLane(lane));
            }
        });
    }

    /** Waits out a database that is away or full, which would otherwise use up a job's attempts. Empty once the worker stops. */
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
            List.copyOf(running).forEach(store.jobs()::release);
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
