package judge.engine.diagnosis;

import static java.util.Objects.requireNonNull;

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
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Trial;
import judge.engine.model.Case;
import judge.engine.model.Limits;
import judge.engine.model.Range;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.bounds.Shape;
import judge.engine.problem.Problem;
import judge.engine.problem.inputs.DrawnInputs;
import judge.engine.problem.inputs.SmallInputs;
import judge.kit.Dice;

/** Inputs of a chosen size. An input's size is its first argument: the number itself, or the length of the list. */
public final class Sizes {
    private static final int RUNGS = 14;
    private static final long GLANCE_MILLIS = 40;

    private final Problem problem;
    private final ProblemTools tools;
    private final NavigableMap<Long, List<Value>> stored = new TreeMap<>();

    Sizes(Problem problem, ProblemTools tools, List<Case> cases) {
        this.problem = problem;
        this.tools = tools;
        cases.forEach(one -> stored.put(of(one.arguments()), one.arguments()));
    }

    public static long of(List<Value> input) {
        Value first = input.get(0);
        return first instanceof Value.Int number
                ? number.value()
                : first instanceof Value.Seq ? Shape.lengthOf(first) : SmallInputs.length(first);
    }

    public static String name(Problem problem) {
        Signature.Parameter first = problem.signature().parameters().get(0);
        return first.type().isInteger() || problem.signature().isClass() ? first.name() : "length";
    }

    /** The largest size in the gap that a solution manages at a glance. No run takes long, since the user is waiting. */
    long climb(Trial trial, Range gap, LongSupplier nanosLeft) {
        Limits limits = trial.request().limits().withCpuMillis(GLANCE_MILLIS);
        long managed = gap.min();
        for (Long size = stored.higherKey(managed);
                size != null && size < gap.max() && nanosLeft.getAsLong() > 0;
                size = stored.higherKey(managed + managed / 10)) {
            if (!trial.run(requireNonNull(stored.get(size)), limits).hasAnswer()) {
                break;
            }
            managed = size;
        }
        return managed;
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
        if (problem.statesEveryRule()) {
            ProblemCode code = tools.code();
            List<List<Value>> drawn = new ArrayList<>();
            code.ofSize(size).ifPresent(drawn::add);
            DrawnInputs shaped = new DrawnInputs(problem, size);
            for (int attempt = 0; problem.shapes().isComplete() && drawn.isEmpty() && attempt < 4; attempt++) {
                // The reference may decline what the bounds allow.
                code.valid(List.of(shaped.ofSize(size - attempt % 2))).stream()
                        .findFirst()
                        .flatMap(tools.reference()::allowed)
                        .ifPresent(allowed -> drawn.add(allowed.arguments()));
            }
            for (int attempt = 0; !problem.shapes().isComplete() && attempt < (size > 5000 ? 4 : 16); attempt++) {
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
