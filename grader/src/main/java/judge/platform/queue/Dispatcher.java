package judge.platform.queue;

import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.serializer.Serializer;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import java.time.Clock;
import java.util.List;
import java.util.function.Supplier;
import judge.platform.store.Jobs;
import judge.platform.store.Store;
import judge.platform.store.Submissions;
import org.jspecify.annotations.Nullable;

/**
 * Puts jobs on db-scheduler's queue. The store, not the queue, says what is still to do: a job that never got there, or was
 * lost, is found by a worker's next sweep.
 */
public final class Dispatcher {
    /** A queued job is its id alone, so nothing from the database is ever deserialised. */
    static final Serializer NO_PAYLOAD = new Serializer() {
        @Override
        public byte[] serialize(Object data) {
            return new byte[0];
        }

        @Override
        public <T> @Nullable T deserialize(Class<T> type, byte[] bytes) {
            return null;
        }
    };

    private final Store store;
    private final Clock clock;
    private final SchedulerClient client;

    /** For a process that does no judging itself. */
    public Dispatcher(Store store, Clock clock) {
        this(
                store,
                clock,
                SchedulerClient.Builder.create(store.database().dataSource())
                        .serializer(NO_PAYLOAD)
                        .enablePriority()
                        .build());
    }

    Dispatcher(Store store, Clock clock, SchedulerClient client) {
        this.store = store;
        this.clock = clock;
        this.client = client;
    }

    /** Returns the submission's id once it is stored. From then on it is sure to be judged. */
    public long submit(Submissions.Draft draft) {
        return hurry(store.submissions().add(draft));
    }

    /** Queues a stored submission now, and not at the next sweep. Returns its id. */
    public long hurry(long submission) {
        enqueue(() -> store.jobs().readyOf(submission));
        return submission;
    }

    void enqueue(Supplier<List<Jobs.Ready>> jobs) {
        try {
            for (Jobs.Ready ready : jobs.get()) {
                client.scheduleIfNotExists(
                        new TaskInstance.Builder<Void>(ready.task(), Long.toString(ready.id()))
                                .priority(ready.priority())
                                .build(),
                        clock.instant());
            }
        } catch (RuntimeException leftToTheNextSweep) {
            QueueWorker.LOG.warning("Cannot reach the queue; trying again. " + QueueWorker.reason(leftToTheNextSweep));
        }
    }
}
