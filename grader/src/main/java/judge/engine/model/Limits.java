package judge.engine.model;

/** What one case may use. */
public record Limits(long cpuMillis, int memoryMegabytes) {
    /** How much one case may print, and how large its answer may be. */
    public static final int OUTPUT_BYTES = 8 << 20;

    /** How long a submission may sleep or wait over all its cases. */
    public static final long TOTAL_IDLE_NANOS = 10_000_000_000L;

    /** How long one case may sleep or wait. */
    public long idleNanos() {
        return Math.max(1_000_000_000L, cpuNanos());
    }

    public long cpuNanos() {
        return cpuMillis * 1_000_000;
    }

    public long memoryBytes() {
        return (long) memoryMegabytes << 20;
    }

    public Limits withCpuMillis(long millis) {
        return new Limits(millis, memoryMegabytes);
    }

    public Limits scaled(double factor) {
        return withCpuMillis(Math.max(1, Math.round((double) cpuMillis * factor)));
    }
}
