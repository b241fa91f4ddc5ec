package judge.engine.problem.inputs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import judge.engine.model.Range;

/**
 * Chance for one input: how long its lists are, and what its numbers are like. It is the same on every JDK.
 *
 * @param exact whether lists are as near to {@code length} as they may be, or up to that much over their least
 * @param spread how far from zero is near
 */
record InputRandom(Random random, Style style, long length, boolean exact, long spread, Room room) {
    static final long MOST_ITEMS = 4_000_000;

    /** The least that the bounds allow is more than {@link #MOST_ITEMS}. */
    static final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /**
     * How large an argument may get, whatever its bounds allow.
     *
     * @param longest its items, at all depths together
     * @param nested the items that the lists inside a list share, since bounds that are each fine may multiply to billions
     * @param outerShare the power of {@code nested} that a list of lists has for its own length; 0 for as much as it may
     * @param shortfall how far each length stays under its most, for a rule such as that it is odd
     */
    record Room(long longest, long nested, double outerShare, int shortfall) {
        static final Room USUAL = new Room(1_000_000, 250_000, 0, 0);
    }

    InputRandom(Random random, Style style, long length, boolean exact, long spread) {
        this(random, style, length, exact, spread, Room.USUAL);
    }

    enum Style {
        ANYWHERE,
        FEW,
        RISING,
        FALLING,
        EXTREMES,
        NEAR_ZERO,
        LEAST,
        MOST
    }

    InputRandom withLength(long other, boolean exactly) {
        return new InputRandom(random, style, other, exactly, spread, room);
    }

    Optional<InputRandom> shorter() {
        return length == 0 ? Optional.empty() : Optional.of(withLength(length / 2, exact));
    }

    long between(long min, long max) {
        long span = max - min + 1;
        return max <= min ? min : span == 0 ? random.nextLong() : min + Long.remainderUnsigned(random.nextLong(), span);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    void shuffle(List<?> items) {
        Collections.shuffle(items, random);
    }

    /** No more than {@code most}, unless the bounds ask for more. */
    int length(Range allowed, long most) {
        long least = Math.max(0, allowed.min());
        if (least > MOST_ITEMS) {
            throw new TooLarge();
        }
        long wanted = exact ? length : least + Math.max(between(0, length), between(0, length));
        return (int) Math.max(least, Math.min(Math.min(wanted, most), allowed.max()) - room.shortfall());
    }

    /** Any magnitude is as likely as any other. */
    long ofAnyMagnitude(Range range) {
        long top = Math.max(Math.abs(range.max()), Math.abs(range.min() + 1));
        return near(range, top >> below(Long.SIZE + 1 - Long.numberOfLeadingZeros(top)));
    }

    long near(Range range, long reach) {
        Range window = window(range, reach);
        return between(window.min(), window.max());
    }

    static Range window(Range range, long reach) {
        long middle = range.clamp(0);
        // Each inner comparison holds a sum that has overflowed at the middle.
        long from = Math.min(middle, middle - reach);
        long to = Math.max(middle, middle + reach);
        return new Range(range.clamp(from), range.clamp(to));
    }

    long atAnEdge(Range range) {
        long[] edges = {range.min(), range.max(), range.min() + 1, range.max() - 1, 0, 1, -1, range.min(), range.max()};
        return range.clamp(edges[below(edges.length)]);
    }

    long number(Range range) {
        return switch (style) {
            case LEAST -> range.min();
            case MOST -> range.max();
            case EXTREMES -> atAnEdge(range);
            case NEAR_ZERO, FEW -> near(range, spread);
            case ANYWHERE, RISING, FALLING -> between(range.min(), range.max());
        };
    }

    /** Fewer than {@code count} where they must differ and the range has too few. */
    List<Long> numbers(Range range, int count, boolean distinct) {
        List<Long> numbers = new ArrayList<>(count);
        if (distinct) {
            numbers.addAll(distinct(range, count));
            shuffle(numbers);
        } else {
            long[] few = {number(range), between(range.min(), range.max()), number(range)};
            for (int i = 0; i < count; i++) {
                numbers.add(style == Style.FEW ? few[below(few.length)] : number(range));
            }
        }
        if (style == Style.RISING || style == Style.FALLING) {
            numbers.sort(style == Style.RISING ? Comparator.naturalOrder() : Comparator.reverseOrder());
        }
        return numbers;
    }

    /** Floyd's sampling, from the part of the range that the style likes. */
    private Set<Long> distinct(Range range, int wanted) {
        long span = range.max() - range.min() + 1;
        long count = range.max() < range.min() ? 0 : span > 0 ? Math.min(wanted, span) : wanted;
        Range part = switch (style) {
            case LEAST -> new Range(range.min(), range.min() + count - 1);
            case MOST -> new Range(range.max() - count + 1, range.max());
            case NEAR_ZERO, FEW -> window(range, count + spread);
            default -> range;
        };
        Set<Long> chosen = new LinkedHashSet<>();
        for (long left = count - 1; left >= 0; left--) {
            if (!chosen.add(between(part.min(), part.max() - left))) {
                chosen.add(part.max() - left);
            }
        }
        return chosen;
    }
}
