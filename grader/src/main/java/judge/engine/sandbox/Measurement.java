package judge.engine.sandbox;

/**
 * What a process used during one step, seen from outside.
 *
 * @param cpuNanos CPU time, in the kernel's steps of 10 ms
 * @param printed the start of what it wrote to standard error
 * @param rough whether the time was only good enough to stop the step by, so that the process's own figure is better
 */
public record Measurement(long cpuNanos, String printed, long printedBytes, Stop stop, long idleNanos, boolean rough) {

    /** The part of the budget that ran out. */
    public enum Stop {
        NONE,
        CPU,
        IDLE,
        OUTPUT,
        MEMORY,
        /** None did, but its watchdog no longer wanted it. */
        CALLED_OFF
    }
}
