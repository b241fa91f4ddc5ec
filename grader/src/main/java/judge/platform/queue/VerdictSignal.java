package judge.platform.queue;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Wakes the request that waits for a verdict. A verdict from another machine sends no signal, so it also looks now and then. */
public final class VerdictSignal {
    /** Each waiter holds one of the server's threads. The others get their answer at once, and ask again. */
    private static final int MOST_WAITERS = 128;

    private final Set<Waiter> waiters = ConcurrentHashMap.newKeySet();
    private final Duration look;

    private record Waiter(long submission, Semaphore rung) {}

    public VerdictSignal(boolean othersJudge) {
        this.look = Duration.ofMillis(othersJudge ? 100 : 2000);
    }

    public void ring(long submission) {
        waiters.stream()
                .filter(waiter -> waiter.submission() == submission)
                .forEach(waiter -> waiter.rung().release());
    }

    public void await(long submission, BooleanSupplier isDone, Duration longest) {
        if (waiters.size() >= MOST_WAITERS) {
            return;
        }
        Waiter waiter = new Waiter(submission, new Semaphore(0));
        waiters.add(waiter);
        try {
            long deadline = System.nanoTime() + longest.toNanos();
            for (long left = longest.toNanos();
                    left > 0 && !isDone.getAsBoolean();
                    left = deadline - System.nanoTime()) {
                if (waiter.rung().tryAcquire(Math.min(left, look.toNanos()), TimeUnit.NANOSECONDS)) {
                    return;
                }
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        } finally {
            waiters.remove(waiter);
        }
    }
}
