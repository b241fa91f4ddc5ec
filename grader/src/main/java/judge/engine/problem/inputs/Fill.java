package judge.engine.problem.inputs;

import java.util.List;
import judge.engine.model.Range;

/** The ways to fill a list that tell solutions apart, the most telling first: each is some plain method's worst case. */
enum Fill {
    SAME,
    RISING,
    ANYWHERE,
    FALLING,
    SAME_BUT_LAST,
    SHUFFLED,
    FEW,
    MOST,
    PERIODIC,
    MIRRORED,
    EXTREMES,
    LEAST,
    RUNS,
    SPARSE,
    NEAR_ZERO,
    MOUNTAIN,
    SAME_BUT_ONE,
    VALLEY;

    long[] numbers(Range range, int count, InputRandom drawing) {
        Range near = InputRandom.window(range, range.min() < 0 ? count / 2 + 1 : count + 1);
        boolean low = drawing.below(3) > 0;
        long usual = low && range.max() - range.min() > 100
                ? range.clamp(1 + drawing.below(3))
                : drawing.between(near.min(), near.max());
        long other = usual >= range.max() || (usual > range.min() && drawing.below(3) == 0)
                ? range.clamp(usual - 1)
                : usual + 1;
        List<Long> few = List.of(usual, other, drawing.between(near.min(), near.max()), usual, other)
                .subList(0, 2 + drawing.below(4));
        long reach = 1L << drawing.below(1 + Integer.SIZE - Integer.numberOfLeadingZeros(count));
        int odd = drawing.below(Math.max(1, count));
        long[] numbers = new long[count];
        for (int i = 0; i < count; i++) {
            int fromAnEnd = Math.min(i, count - 1 - i);
            numbers[i] = switch (this) {
                case SAME -> usual;
                case RISING, SHUFFLED -> step(near, i, count);
                case FALLING -> step(near, count - 1 - i, count);
                case MOUNTAIN -> step(near, 2 * fromAnEnd, count);
                case VALLEY -> step(near, count - 1 - 2 * fromAnEnd, count);
                case ANYWHERE -> drawing.between(range.min(), range.max());
                case SAME_BUT_LAST -> i == count - 1 ? other : usual;
                case SAME_BUT_ONE -> i == odd ? other : usual;
                case FEW -> drawing.oneOf(few);
                case MOST -> range.max();
                case LEAST -> range.min();
                case EXTREMES -> drawing.atAnEdge(range);
                case PERIODIC -> few.get(i % few.size());
                case MIRRORED -> fromAnEnd < i ? numbers[fromAnEnd] : drawing.near(range, reach);
                case RUNS -> i > 0 && drawing.between(0, reach) > 0 ? numbers[i - 1] : drawing.near(range, 10);
                case SPARSE -> drawing.below(8) == 0 ? drawing.between(near.min(), near.max()) : usual;
                case NEAR_ZERO -> drawing.near(range, reach);
            };
        }
        for (int i = count - 1; this == SHUFFLED && i > 0; i--) {
            int swapped = drawing.below(i + 1);
            long kept = numbers[i];
            numbers[i] = numbers[swapped];
            numbers[swapped] = kept;
        }
        return numbers;
    }

    /** Numbers that follow one another, or stairs where the range has too few. */
    private static long step(Range range, int place, int count) {
        return range.min() + place * Math.min(count, range.max() - range.min() + 1) / count;
    }
}
