package judge.engine.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import judge.engine.model.Calls;
import judge.engine.model.Range;
import judge.engine.model.Value;
import judge.engine.model.bounds.BoundEnd;
import judge.engine.model.bounds.Bounds;
import judge.engine.model.bounds.Shape;
import judge.engine.model.bounds.Shapes;

/** The inputs that are a step smaller than a given one, boldest step first. */
final class Shrinking {
    /** Beyond this length a list is cut before its single items are looked at. */
    private static final int SHORT = 24;

    private Shrinking() {}

    /** Each is made only when it is asked for. Nested streams are not lazy, and a long list has gigabytes of cuts. */
    static Stream<List<Value>> candidates(List<Value> input, List<Bounds> bounds) {
        List<Supplier<List<Value>>> steps = IntStream.range(0, input.size())
                .boxed()
                .flatMap(i -> withSmaller(input, i, bounds.get(i).value().clamp(0)))
                .toList();
        return steps.stream().map(Supplier::get).filter(candidate -> !candidate.equals(input));
    }

    /** A class's calls with some left out, and then, if {@code lowering}, with smaller arguments. The constructor stays. */
    static Stream<List<Value>> candidates(Calls calls, Shapes shapes, boolean lowering) {
        Stream<List<Value>> shorter = cuts(calls.size() - 1).toList().stream()
                .map(cut -> calls.without((int) cut.min() + 1, (int) cut.max() + 2));
        if (!lowering || calls.size() > SHORT) {
            return shorter;
        }
        Stream<List<Value>> lowered = IntStream.range(0, calls.size())
                .boxed()
                .flatMap(call -> candidates(
                                calls.arguments(call),
                                calls.member(call).parameterNames().stream()
                                        .map(name -> new Bounds(Range.ANY, leastOf(shapes.of(name))))
                                        .toList())
                        .map(arguments -> calls.with(call, arguments)));
        return Stream.of(shorter, renumbered(calls), lowered).flatMap(some -> some);
    }

    private static Range leastOf(Shape shape) {
        BoundEnd least = shape.value().min();
        return least != null && least.isConstant() ? new Range(least.in(Map.of()), Long.MAX_VALUE) : Range.ANY;
    }

    /** A key that several calls share must change in all of them at once. */
    private static Stream<List<Value>> renumbered(Calls calls) {
        List<Value> lists = calls.input().get(1).items();
        return lists.stream()
                .flatMap(list -> list.items().stream())
                .filter(Value.Int.class::isInstance)
                .distinct()
                .flatMap(old -> LongStream.range(0, 6)
                        .filter(number -> number < Math.abs(old.asLong()))
                        .mapToObj(number -> List.of(
                                calls.input().get(0),
                                Value.of(lists.stream()
                                        .map(list -> list.items().stream()
                                                .map(item -> item.equals(old) ? Value.of(number) : item)
                                                .toList())
                                        .toList()))));
    }

    private static Stream<Supplier<List<Value>>> withSmaller(List<Value> items, int index, long least) {
        return smaller(items.get(index), least).map(item -> () -> with(items, index, item.get()));
    }

    private static Stream<Supplier<Value>> smaller(Value value, long least) {
        if (value instanceof Value.Int number) {
            return LongStream.iterate(number.value() - least, step -> step != 0, step -> step / 2)
                    .mapToObj(step -> () -> new Value.Int(number.value() - step));
        }
        if (value instanceof Value.Text text) {
            return cuts(text.value().length())
                    .map(cut -> () -> new Value.Text(text.value().substring(0, (int) cut.min())
                            + text.value().substring((int) cut.max() + 1)));
        }
        if (!(value instanceof Value.Seq)) {
            return Stream.empty();
        }
        List<Value> items = value.items();
        Stream<Supplier<List<Value>>> scaled = LongStream.of(100_000, 1000, 10, 2)
                .mapToObj(divisor -> () -> items.stream()
                        .map(item -> item instanceof Value.Int number
                                ? new Value.Int(least + (number.value() - least) / divisor)
                                : item)
                        .toList());
        Stream<Supplier<List<Value>>> lowered = IntStream.range(0, items.size() > SHORT ? 0 : items.size())
                .boxed()
                .flatMap(i -> withSmaller(items, i, least));
        Stream<Supplier<List<Value>>> paired = loweredInPairs(items, least).map(list -> () -> list);
        return Stream.of(shorter(items), scaled, lowered, paired)
                .flatMap(lists -> lists)
                .map(list -> () -> new Value.Seq(list.get()));
    }

    private static Stream<Supplier<List<Value>>> shorter(List<Value> items) {
        // A tree's list is not one that items can be cut from.
        if (items.contains(Value.NULL)) {
            return Stream.empty();
        }
        Stream<Supplier<List<Value>>> cutOnce = cuts(items.size())
                .map(cut -> () -> Stream.concat(
                                items.stream().limit(cut.min()), items.stream().skip(cut.max() + 1))
                        .toList());
        Supplier<List<Value>> middle = () -> items.subList(1, items.size() - 1);
        return items.size() > 2 ? Stream.concat(cutOnce, Stream.of(middle)) : cutOnce;
    }

    /** Every stretch of a half, a quarter and so on; at the end each pair, which keeps the length's parity, and each item. */
    private static Stream<Range> cuts(int length) {
        return IntStream.concat(IntStream.iterate(length / 2, size -> size > 2, size -> size / 2), IntStream.of(2, 1))
                .boxed()
                .flatMap(size -> IntStream.iterate(
                                0, start -> start + size <= length, start -> start + (size > 2 ? size : 1))
                        .mapToObj(start -> new Range(start, (long) start + size - 1)));
    }

    /** In a close game, lowering one number changes the winner, but lowering one for each player may not. */
    private static Stream<List<Value>> loweredInPairs(List<Value> items, long least) {
        List<List<Value>> lowered = new ArrayList<>();
        for (int i = 0; items.size() <= SHORT && i < items.size(); i++) {
            for (int j = i + 1; j < items.size(); j++) {
                if (items.get(i) instanceof Value.Int first
                        && items.get(j) instanceof Value.Int second
                        && Math.min(first.value(), second.value()) > least) {
                    long step = Math.min(first.value(), second.value()) - least;
                    lowered.add(with(
                            with(items, i, new Value.Int(first.value() - step)),
                            j,
                            new Value.Int(second.value() - step)));
                }
            }
        }
        return lowered.stream();
    }

    private static List<Value> with(List<Value> items, int index, Value item) {
        List<Value> changed = new ArrayList<>(items);
        changed.set(index, item);
        return changed;
    }
}
