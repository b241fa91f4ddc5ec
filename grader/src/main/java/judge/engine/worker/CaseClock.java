package judge.engine.worker;

import java.time.Duration;

/**
 * Times a run. Elapsed time does on Linux, where the judge holds it to the kernel's figure. Elsewhere the judge must
 * take the worker's word, so the process's CPU time is read too, but only around runs that are long enough to matter.
 */
final class CaseClock {
    private static final boolean READS_CPU = Boolean.getBoolean("judge.ownClock");
    /** Longer than a tick of any system's CPU clock. */
    private static final long BRIEF_NANOS = 16_000_000;

    /** When the CPU time was last read, and what it was. */
    private static final long[] LAST_READING = {System.nanoTime(), READS_CPU ? processNanos() : 0};

    private final long cpuAtStart;
    private final long startedAt;

    CaseClock() {
        if (READS_CPU && System.nanoTime() - LAST_READING[0] > BRIEF_NANOS / 2) {
            LAST_READING[1] = processNanos();
            LAST_READING[0] = System.nanoTime();
        }
        cpuAtStart = LAST_READING[1];
        startedAt = System.nanoTime();
    }

    long nanos() {
        long elapsed = System.nanoTime() - startedAt;
        if (!READS_CPU || elapsed < BRIEF_NANOS) {
            return elapsed;
        }
        try {
            long total = processNanos();
            return total == 0 ? elapsed : Math.max(1, total - cpuAtStart);
        } catch (OutOfMemoryError | StackOverflowError noRoomToAsk) {
            return elapsed;
        }
    }

    private static long processNanos() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElse(Duration.ZERO)
                .toNanos();
    }
}
