package judge.platform.queue;

import com.github.kagkarlsson.scheduler.Scheduler;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * The threads that jobs run on. A job that proves slow is set aside: it keeps its thread, and its slot goes to the next
 * job. The judge then shares the cores between them.
 */
final class Slots {
    /** Each job that is set aside holds a worker's memory. */
    private static final int ASIDE_FOR_EACH_SLOT = 5;
    /** For a job that is slow in a way that the judge does not see, as in its compiler. */
    private static final long LONGEST_TURN_NANOS = 4_000_000_000L;

    private final int count;
    private final ThreadPoolExecutor threads;
    private final Set<Slot> taken = new HashSet<>();

    Slots(int count) {
        this.count = count;
        this.threads =
                new ThreadPoolExecutor(count, count, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Slots::thread);
    }

    /** The scheduler lets a failure to claim a job escape its thread. It is logged as the scheduler's other failures are. */
    private static Thread thread(Runnable work) {
        Thread thread = new Thread(work, "judging slot");
        thread.setDaemon(false);
        thread.setUncaughtExceptionHandler((ended, failure) ->
                Logger.getLogger(Scheduler.class.getName()).log(Level.WARNING, "A job was not started", failure));
        return thread;
    }

    ExecutorService threads() {
        return threads;
    }

    synchronized Slot take() {
        Slot slot = new Slot();
        taken.add(slot);
        return slot;
    }

    synchronized void setAsideOverdue() {
        for (Slot slot : taken) {
            if (System.nanoTime() - slot.since > LONGEST_TURN_NANOS) {
                slot.setAside();
            }
        }
    }

    private void resize() {
        long aside = taken.stream().filter(slot -> slot.isAside).count();
        int size = count + (int) Math.min(aside, (long) ASIDE_FOR_EACH_SLOT * count);
        // The core size may never be above the maximum.
        threads.setMaximumPoolSize(Math.max(size, threads.getCorePoolSize()));
        threads.setCorePoolSize(size);
        threads.setMaximumPoolSize(size);
    }

    final class Slot implements AutoCloseable {
        private final long since = System.nanoTime();
        private boolean isAside;

        void setAside() {
            synchronized (Slots.this) {
                if (!isAside) {
                    isAside = true;
                    resize();
                }
            }
        }

        @Override
        public void close() {
            synchronized (Slots.this) {
                taken.remove(this);
                if (isAside) {
                    resize();
                }
            }
        }
    }
}
