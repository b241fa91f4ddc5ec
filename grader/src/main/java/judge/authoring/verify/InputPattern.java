package judge.authoring.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import judge.engine.model.Range;
import judge.engine.model.Value;
import judge.engine.model.bounds.Bounds;

/**
 * An argument in a form that can be varied and stretched: a few runs, each of one short pattern over and over. Extreme
 * values come from such inputs, and a search of single items would not find them. A number is one run of length one.
 */
record InputPattern(Bounds bounds, boolean isList, List<Run> runs) {
    private static final int MOST_DRAWN_RUNS = 3;
    private static final int MOST_RUNS = 7;
    private static final int LONGEST_PATTERN = 6;

    record Run(List<Long> pattern, int length) {}

    static InputPattern drawn(Bounds bounds, boolean isList, int longest, Random random) {
        List<Run> runs = new ArrayList<>();
        for (int left = isList ? longest : 1, count = 1 + random.nextInt(MOST_DRAWN_RUNS); left > 0; count--) {
            int length = count == 1 ? left : 1 + random.nextInt(left);
            runs.add(new Run(pattern(bounds, isList, random), length));
            left -= length;
        }
        return new InputPattern(bounds, isList, runs);
    }

    private static List<Long> pattern(Bounds bounds, boolean isList, Random random) {
        return Stream.generate(() -> isList ? item(bounds.value(), random) : anywhere(bounds.value(), random))
                .limit(isList ? 1 + random.nextInt(LONGEST_PATTERN) : 1)
                .toList();
    }

    private static long item(Range range, Random random) {
        return switch (random.nextInt(10)) {
            case 0 -> range.clamp(0);
            case 1 -> anywhere(range, random);
            default -> random.nextBoolean() ? range.min() : range.max();
        };
    }

    private static long anywhere(Range range, Random random) {
        return random.nextInt(3) == 0 ? range.max() : random.nextLong(range.min(), range.max() + 1);
    }

    Value value() {
        List<Value> items = new ArrayList<>();
        for (Run run : runs) {
            List<Value> pattern = run.pattern().stream().map(Value::of).toList();
            for (int i = 0; i < run.length(); i++) {
                items.add(pattern.get(i % pattern.size()));
            }
        }
        return isList ? new Value.Seq(items) : items.get(0);
    }

    int length() {
        return runs.stream().mapToInt(Run::length).sum();
    }

    /** Each run grows in proportion, by whole patterns, so that it ends as it did. */
    InputPattern stretched(int longest) {
        double factor = (double) longest / length();
        List<Run> longer = new ArrayList<>();
        for (Run run : runs) {
            // In steps that also keep its remainders by 2, 3 and 4, where there is room for such steps.
            int growth = run.length() <= LONGEST_PATTERN || !isList ? 0 : (int) (run.length() * (factor - 1));
            int step = run.pattern().size() * (growth > 600 ? 12 : 2);
            longer.add(new Run(run.pattern(), run.length() + growth / step * step));
        }
        return new InputPattern(bounds, isList, longer);
    }

    /** One change, after which it may be too long. */
    InputPattern varied(Random random) {
        List<Run> changed = new ArrayList<>(runs);
        int at = random.nextInt(runs.size());
        Run run = runs.get(at);
        List<Long> pattern = new ArrayList<>(run.pattern());
        int item = isList ? random.nextInt(pattern.size()) : 0;
        int shift = (int) step(length(), random) * (random.nextBoolean() ? 1 : pattern.size());
        switch (isList ? random.nextInt(9) : 0) {
            case 0 -> {
                long span = bounds.value().max() - bounds.value().min();
                pattern.set(item, bounds.value().clamp(pattern.get(item) + step(span, random)));
                changed.set(at, new Run(pattern, run.length()));
            }
            case 1 -> {
                pattern.set(item, item(bounds.value(), random));
                changed.set(at, new Run(pattern, run.length()));
            }
            case 2 -> changed.set(at, new Run(pattern(bounds, true, random), run.length()));
            case 3 -> {
                int length = runs.size() < MOST_RUNS ? 1 + random.nextInt(3) : 0;
                changed.set(at, new Run(pattern, run.length() - random.nextInt(2) * length));
                changed.add(random.nextInt(runs.size() + 1), new Run(pattern(bounds, true, random), length));
            }
            case 4, 5 -> changed.set(at, new Run(pattern, run.length() + shift));
            default -> {
                changed.set(at, new Run(pattern, run.length() + shift));
                int other = random.nextInt(runs.size());
                changed.set(
                        other,
                        new Run(changed.get(other).pattern(), changed.get(other).length() - shift));
            }
        }
        changed.removeIf(one -> one.length() <= 0);
        return changed.isEmpty() ? this : new InputPattern(bounds, isList, changed);
    }

    /** Up or down, and as likely to be small as large. */
    private static long step(long span, Random random) {
        return Math.round(Math.pow(Math.max(1, (double) span / 4), random.nextDouble()))
                * (random.nextBoolean() ? 1 : -1);
    }
}
