package judge.engine.model;

/** Whole numbers from {@code min} to {@code max}, both included. */
public record Range(long min, long max) {
    public static final Range ANY = new Range(Long.MIN_VALUE, Long.MAX_VALUE);

    public boolean contains(long number) {
        return min <= number && number <= max;
    }

    public boolean isStated() {
        return min != Long.MIN_VALUE || max != Long.MAX_VALUE;
    }

    /** The member nearest to a number. */
    public long clamp(long number) {
        return Math.max(min, Math.min(max, number));
    }

    @Override
    public String toString() {
        if (min == Long.MIN_VALUE) {
            return "at most " + Notation.grouped(max);
        }
        return max == Long.MAX_VALUE
                ? "at least " + Notation.grouped(min)
                : "from " + Notation.grouped(min) + " to " + Notation.grouped(max);
    }
}
