package judge.practice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import judge.judging.ProblemCode;
import judge.judging.Trial;
import judge.kit.Dice;
import judge.model.Case;
import judge.model.Limits;
import judge.model.Range;
import judge.model.Signature;
import judge.model.Value;
import judge.model.ValueType;
import judge.problem.Problem;
import judge.problem.SmallInputs;

/** Inputs of a chosen size. An input's size is its first argument: the number itself, or the length of the list. */
public final class Sizes {
    private static final int RUNGS = 14;

    private final Problem problem;
    private final ProblemCode code;
    private final NavigableMap<Long, List<Value>> stored = new TreeMap<>();

    public Sizes(Problem problem, ProblemCode code, List<Case> cases) {
        this.problem = problem;
        this.code = code;
        cases.forEach(one -> stored.put(of(one.arguments()), one.arguments()));
    }

    public static long of(List<Value> input) {
        Value first = input.get(0);
        return first instanceof Value.Int number
                ? number.value()
                : first instanceof Value.Seq list ? list.items().size() : SmallInputs.length(first);
    }

    public static String name(Problem problem) {
        Signature.Parameter first = problem.signature().parameters().get(0);
        return first.type().isInteger() ? first.name() : "length";
    }

    /** Narrows the gap between a size that a solution manages and one that it does not, while there is time for a run that fails. */
    public Range narrow(Trial trial, Range known, LongSupplier nanosLeft) {
        Limits limits = trial.assignment().limits();
        Range gap = known;
        while (nanosLeft.getAsLong() > limits.cpuNanos()) {
            List<Value> input = near(Math.round(Math.sqrt((double) Math.max(1, gap.min()) * (double) gap.max())));
            long size = of(input);
            if (size <= gap.min() || size >= gap.max()) {
                break;
            }
            gap = trial.run(input, limits).hasAnswer() ? new Range(size, gap.max()) : new Range(gap.min(), size);
        }
        return gap;
    }

    /** Sizes that grow by a steady factor up to the largest case. */
    List<Long> ladder() {
        long least = Math.max(1, stored.firstKey());
        long most = Math.max(least, stored.lastKey());
        return IntStream.rangeClosed(0, RUNGS)
                .mapToObj(rung ->
                        Math.round((double) least * Math.pow((double) most / (double) least, (double) rung / RUNGS)))
                .distinct()
                .toList();
    }

    /** A valid input of this size or just under: the generator's, one drawn from the bounds, or else the nearest case. */
    List<Value> near(long size) {
        if (problem.hasGenerator()) {
            List<List<Value>> drawn = new ArrayList<>();
            code.ofSize(size).ifPresent(drawn::add);
            for (int attempt = 0; attempt < (size > 5000 ? 4 : 16); attempt++) {
                draw(size - attempt % 2, new Dice(size + attempt)).ifPresent(drawn::add);
            }
            Optional<List<Value>> largest = code.valid(drawn).stream().max(Comparator.comparingLong(Sizes::of));
            if (largest.isPresent()) {
                return largest.get();
            }
        }
        return Objects.requireNonNullElse(stored.floorEntry(size), stored.firstEntry())
                .getValue();
    }

    private Optional<List<Value>> draw(long size, Dice dice) {
        List<Value> input = new ArrayList<>();
        for (int i = 0; i < problem.bounds().size(); i++) {
            ValueType type = problem.signature().parameters().get(i).type();
            Range range = problem.bounds().get(i).value();
            if (type.isInteger()) {
                input.add(new Value.Int(range.clamp(size)));
            } else if (type.isContainer() && type.element().isInteger() && range.isStated() && size <= 1_000_000) {
                input.add(Value.of(Arrays.stream(
                                dice.array((int) size, (int) range.clamp(-1_000_000), (int) range.clamp(1_000_000)))
                        .boxed()
                        .toList()));
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(input);
    }
}
