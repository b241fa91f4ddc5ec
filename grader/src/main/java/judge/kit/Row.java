package judge.kit;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A row of numbers that players take from, for use in positions. Taking and hashing cost the same at any length. */
@SuppressWarnings("InconsistentHashCode") // The tables only make a hash of the same numbers quick.
public final class Row {
    private static final int BASE = 1_000_003;
    private static final int SHOWN = 12;

    private final int[] values;
    private final int[] prefixHashes;
    private final int[] powers;
    private final int from;
    private final int to;

    private Row(int[] values, int[] prefixHashes, int[] powers, int from, int to) {
        this.values = values;
        this.prefixHashes = prefixHashes;
        this.powers = powers;
        this.from = from;
        this.to = to;
    }

    public static Row of(int[] values) {
        int[] prefixHashes = new int[values.length + 1];
        int[] powers = new int[values.length + 1];
        powers[0] = 1;
        for (int i = 0; i < values.length; i++) {
            prefixHashes[i + 1] = prefixHashes[i] * BASE + values[i];
            powers[i + 1] = powers[i] * BASE;
        }
        return new Row(values.clone(), prefixHashes, powers, 0, values.length);
    }

    public int size() {
        return to - from;
    }

    public IntStream numbers() {
        return Arrays.stream(values, from, to);
    }

    public int sum() {
        return sumOfFirst(size());
    }

    public int sumOfFirst(int count) {
        return Arrays.stream(values, from, from + count).sum();
    }

    public Row withoutFirst(int count) {
        return new Row(values, prefixHashes, powers, from + count, to);
    }

    public Row withoutLast(int count) {
        return new Row(values, prefixHashes, powers, from, to - count);
    }

    /** The moves that take the number at one end or the other. */
    public List<Move<Row>> takingAnEnd() {
        if (size() == 0) {
            return List.of();
        }
        Move<Row> left = new Move<>("left", "take " + values[from] + " from the left", values[from], withoutFirst(1));
        Row rest = withoutLast(1);
        return size() == 1
                ? List.of(left)
                : List.of(
                        left, new Move<>("right", "take " + values[to - 1] + " from the right", values[to - 1], rest));
    }

    /** The moves that take from 1 to {@code most} numbers off the front. {@code next} makes the position from the count. */
    public <P> List<Move<P>> takingFromFront(int most, IntFunction<P> next) {
        return IntStream.rangeClosed(1, Math.min(most, size()))
                .mapToObj(count -> new Move<>(
                        Integer.toString(count),
                        count == 1 ? "take the first" : "take the first " + count,
                        sumOfFirst(count),
                        next.apply(count)))
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Row row
                && ((values == row.values && from == row.from && to == row.to)
                        || Arrays.equals(values, from, to, row.values, row.from, row.to));
    }

    @Override
    public int hashCode() {
        return prefixHashes[to] - prefixHashes[from] * powers[size()] + size();
    }

    @Override
    public String toString() {
        return "["
                + (size() <= SHOWN ? listed(from, to) : listed(from, from + SHOWN - 5) + " ... " + listed(to - 4, to))
                + "]";
    }

    private String listed(int start, int end) {
        return Arrays.stream(values, start, end).mapToObj(Integer::toString).collect(joining(" "));
    }
}
