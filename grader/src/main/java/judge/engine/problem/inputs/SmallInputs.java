package judge.engine.problem.inputs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import judge.engine.model.Range;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.bounds.Bounds;
import judge.engine.problem.Problem;

/**
 * A problem's inputs from the smallest upwards, within its bounds. An input's weight counts each item beyond the least
 * length, and each step that a number lies from the one nearest to zero.
 */
public final class SmallInputs {
    private final int wanted;

    private SmallInputs(int wanted) {
        this.wanted = wanted;
    }

    /** None where a parameter is not made of integers, since bounds say nothing about the others. */
    public static List<List<Value>> first(Problem problem, int count) {
        List<List<Value>> inputs = new ArrayList<>();
        List<Slot> slots = new ArrayList<>();
        for (int i = 0; i < problem.bounds().size(); i++) {
            ValueType type = problem.signature().parameters().get(i).type();
            boolean flat = type.isInteger()
                    || ((type.isContainer() || type.kind() == ValueType.Kind.LIST_NODE)
                            && type.element().isInteger());
            if (!flat || problem.bounds().get(i).length().min() > 100) {
                return inputs;
            }
            slots.add(new Slot(!type.isInteger(), problem.bounds().get(i)));
        }
        // Each weight adds an input until the domain is used up, so the count bounds the weights too.
        for (int weight = 0; weight < count && inputs.size() < count; weight++) {
            List<List<Value>> next = new SmallInputs(count - inputs.size()).tuples(slots, weight);
            if (next.isEmpty()) {
                break;
            }
            inputs.addAll(next);
        }
        return inputs;
    }

    /** How large an input is, for ordering: first by the number of values, then by their magnitudes. */
    public static Comparator<List<Value>> bySize() {
        return Comparator.<List<Value>>comparingLong(input -> length(new Value.Seq(input)))
                .thenComparingDouble(input -> magnitude(new Value.Seq(input)));
    }

    public static long length(Value value) {
        long length = value instanceof Value.Text text ? text.value().length() : 1;
        for (Value item : value instanceof Value.Seq sequence ? sequence.items() : List.<Value>of()) {
            length += length(item);
        }
        return length;
    }

    private static double magnitude(Value value) {
        double magnitude = value instanceof Value.Int number ? Math.abs((double) number.value()) : 0;
        for (Value item : value instanceof Value.Seq sequence ? sequence.items() : List.<Value>of()) {
            magnitude += magnitude(item);
        }
        return magnitude;
    }

    private record Slot(boolean isList, Bounds bounds) {}

    private List<List<Value>> tuples(List<Slot> slots, int weight) {
        if (slots.isEmpty()) {
            return weight == 0 ? List.of(List.of()) : List.of();
        }
        List<List<Value>> tuples = new ArrayList<>();
        for (int own = slots.size() == 1 ? weight : 0; own <= weight && tuples.size() < wanted; own++) {
            for (Value head : values(slots.get(0), own)) {
                for (List<Value> tail : tuples(slots.subList(1, slots.size()), weight - own)) {
                    if (tuples.size() < wanted) {
                        tuples.add(Stream.concat(Stream.of(head), tail.stream()).toList());
                    }
                }
            }
        }
        return tuples;
    }

    private List<Value> values(Slot slot, int weight) {
        Range range = slot.bounds().value();
        List<Value> values = new ArrayList<>();
        if (!slot.isList()) {
            LongStream.of(range.clamp(0) + weight, range.clamp(0) - weight)
                    .distinct()
                    .filter(range::contains)
                    .forEach(number -> values.add(new Value.Int(number)));
            return values;
        }
        int least = (int) slot.bounds().length().clamp(0);
        for (int extra = 0;
                extra <= weight && slot.bounds().length().contains((long) least + extra) && values.size() < wanted;
                extra++) {
            for (List<Value> items :
                    tuples(Collections.nCopies(least + extra, new Slot(false, slot.bounds())), weight - extra)) {
                values.add(new Value.Seq(items));
            }
        }
        return values;
    }
}
