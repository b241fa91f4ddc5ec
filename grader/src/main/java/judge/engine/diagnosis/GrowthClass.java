package judge.engine.diagnosis;

import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The nearest of the usual orders of growth. */
public enum GrowthClass {
    CONSTANT,
    LINEAR,
    QUADRATIC,
    CUBIC,
    EXPONENTIAL,
    TOO_FAST_TO_TELL,
    /** A run failed before any growth showed. */
    UNKNOWN;

    /** At this size even the quickest linear loop takes a time that can be measured. */
    private static final long REVEALING_SIZE = 100_000_000;

    public String title() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /**
     * Takes the slope, on logarithmic axes, from the largest size back to about a third of it.
     * Java's cost is its counted calls and loop turns, because the JIT bends time.
     *
     * @param noise how far a cost must rise above the least one to mean anything; 0 for exact counts
     */
    static GrowthClass of(NavigableMap<Long, Long> costBySize, long noise) {
        if (costBySize.size() < 3) {
            return TOO_FAST_TO_TELL;
        }
        long floor = noise == 0 ? 0 : Collections.min(costBySize.values());
        // The running maximum, since a search that can stop early is quick at some sizes by luck.
        NavigableMap<Long, Long> worst = new TreeMap<>();
        costBySize.forEach((size, cost) -> worst.put(
                size,
                Math.max(cost - floor, worst.isEmpty() ? 0 : worst.lastEntry().getValue())));
        Map.Entry<Long, Long> top = worst.lastEntry();
        if (top.getValue() <= 4 * noise) {
            return top.getKey() >= REVEALING_SIZE ? CONSTANT : TOO_FAST_TO_TELL;
        }
        Optional<Map.Entry<Long, Long>> lower = worst.entrySet().stream()
                .filter(point -> point.getValue() > noise && point.getKey() * 1.15 <= (double) top.getKey())
                .min(Comparator.comparingDouble(
                        point -> Math.abs(Math.log(3.0 * (double) point.getKey() / (double) top.getKey()))));
        if (lower.isEmpty()) {
            return TOO_FAST_TO_TELL;
        }
        double slope = Math.log((double) top.getValue() / (double) lower.get().getValue())
                / Math.log((double) top.getKey() / (double) lower.get().getKey());
        return slope > 4
                ? EXPONENTIAL
                : slope > 2.55 ? CUBIC : slope > 1.6 ? QUADRATIC : slope > 0.5 ? LINEAR : CONSTANT;
    }
}
