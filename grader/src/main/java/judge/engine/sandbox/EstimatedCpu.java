package judge.engine.sandbox;

/**
 * Stands in for CPU time that the system does not tell, so that a run still ends. It takes a process to have had a
 * third of a core, after a slow start, and counts samples so that a suspended laptop is held against nobody.
 */
final class EstimatedCpu {
    private static final int SLOWDOWN = 3;
    private static final long GRACE_NANOS = 500_000_000;

    private long elapsedNanos;

    void begin() {
        elapsedNanos = 0;
    }

    void tick() {
        elapsedNanos += SandboxedProcess.SAMPLE_NANOS;
    }

    long cpuNanos() {
        return Math.max(0, elapsedNanos - GRACE_NANOS) / SLOWDOWN;
    }
}
