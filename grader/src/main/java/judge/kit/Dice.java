package judge.kit;

import java.util.Arrays;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Seeded chance for generators. It rests on {@link Random}, whose sequence is the same on every JDK. */
public final class Dice {
    private static final int MOST_TRIES = 20_000;

    private final Random random;

    public Dice(long seed) {
        // Neighbouring seeds would otherwise start alike.
        this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    /** A number from {@code min} to {@code max}, both included. */
    public int between(int min, int max) {
        return (int) (min + Math.floorMod(random.nextLong(), (long) max - min + 1));
    }

    public int oneOf(int... choices) {
        return choices[between(0, choices.length - 1)];
    }

    /** True once in so many throws. */
    public boolean oneIn(int throwsNeeded) {
        return between(1, throwsNeeded) == 1;
    }

    /** So many different numbers, the smallest first. */
    public int[] distinct(int count, int min, int max) {
        int[] all = shuffled(IntStream.rangeClosed(min, max).toArray());
        if (count > all.length) {
            throw new IllegalArgumentException(
                    "There are no " + count + " different numbers from " + min + " to " + max);
        }
        return IntStream.of(all).limit(count).sorted().toArray();
    }

    public int[] array(int length, int min, int max) {
        return IntStream.range(0, length).map(i -> between(min, max)).toArray();
    }

    /** An array whose items are all drawn from a few choices. */
    public int[] arrayOf(int length, int... choices) {
        return IntStream.range(0, length).map(i -> oneOf(choices)).toArray();
    }

    /** An array of runs, each at most {@code longest} items long and filled with one of the choices. */
    public int[] runs(int length, int longest, int... choices) {
        int[] values = new int[length];
        int start = 0;
        while (start < length) {
            int end = Math.min(length, start + between(1, longest));
            Arrays.fill(values, start, end, oneOf(choices));
            start = end;
        }
        return values;
    }

    /** An array that reads the same from both ends. */
    public int[] palindrome(int length, int min, int max) {
        int[] half = array((length + 1) / 2, min, max);
        return IntStream.range(0, length)
                .map(i -> half[Math.min(i, length - 1 - i)])
                .toArray();
    }

    /** A copy with the items in an order drawn at random. */
    public int[] shuffled(int[] items) {
        int[] shuffled = new int[items.length];
        for (int i = 0; i < items.length; i++) {
            int place = between(0, i);
            shuffled[i] = shuffled[place];
            shuffled[place] = items[i];
        }
        return shuffled;
    }

    /** Draws until the condition holds. */
    public <T> T until(Supplier<T> draw, Predicate<T> condition) {
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            T drawn = draw.get();
            if (condition.test(drawn)) {
                return drawn;
            }
        }
        throw new IllegalStateException("no input met the condition in " + MOST_TRIES + " draws");
    }

    /**
     * Changes single items of a drawn array, within {@code min} and {@code max}, until a measure of it equals the target.
     * It makes the close calls that chance alone would never find, such as a lead of one over 500 coins.
     */
    public int[] tuned(Supplier<int[]> draw, int min, int max, ToIntFunction<int[]> measure, int target) {
        return until(
                () -> approach(draw.get(), min, max, measure, target), values -> measure.applyAsInt(values) == target);
    }

    private int[] approach(int[] values, int min, int max, ToIntFunction<int[]> measure, int target) {
        long miss = Math.abs((long) measure.applyAsInt(values) - target);
        for (int failures = 0; miss > 0 && failures < 60; failures++) {
            int index = between(0, values.length - 1);
            int before = values[index];
            values[index] = (int) Math.max(min, Math.min(max, before + oneOf(-1, 1) * miss / oneOf(1, 1, 2)));
            long now = Math.abs((long) measure.applyAsInt(values) - target);
            if (now < miss) {
                miss = now;
                failures = 0;
            } else {
                values[index] = before;
            }
        }
        return values;
    }
}
