package judge.engine.sandbox;

import judge.engine.model.Limits;

/**
 * What a process may use during one step before it is killed.
 *
 * @param idleNanos how long it may go without using the CPU. Unlike elapsed time, this does not grow on a busy machine.
 */
public record Budget(long cpuNanos, long idleNanos, long printedBytes, long residentBytes) {
    /** For a trusted step, where the limits only catch a hang. */
    public static Budget generous(int seconds) {
        return new Budget(seconds * 1_000_000_000L, seconds * 1_000_000_000L, Limits.OUTPUT_BYTES, 4L << 30);
    }
}
