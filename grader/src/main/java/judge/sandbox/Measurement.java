package judge.sandbox;

/**
 * What a process used during one step, seen from outside.
 *
 * @param cpuNanos CPU time, in the kernel's steps of 10 ms; elapsed time where the system does not tell
 * @param printed the start of what it wrote to standard error
 */
public record Measurement(long cpuNanos, String printed, long printedBytes, Stop stop, long idleNanos) {
    public Measurement(long cpuNanos, String printed, long printedBytes, Stop stop) {
        this(cpuNanos, printed, printedBytes, stop, 0);
    }

    /** The part of the budget that ran out. */
    public enum Stop {
        NONE,
        CPU,
        IDLE,
        OUTPUT,
        MEMORY,
        /** None did, but its overseer no longer wanted it. */
        CALLED_OFF
    }
}
