package judge.practice;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import judge.model.Bounds;
import judge.model.Range;
import judge.model.Value;

/** The inputs that are a step smaller than a given one, boldest step first. */
final class Shrinking {
    /** Beyond this length a list is cut before its single items are looked at. */
    private static final int SHORT = 24;

    private Shrinking() {}

    static Stream<List<Value>> candidates(List<Value> input, List<Bounds> bounds) {
        return IntStream.range(0, input.size())
                .boxed()
                .flatMap(i ->
                        smaller(input.get(i), bounds.get(i).value().clamp(0)).map(value -> with(input, i, value)));
    }

    private static Stream<Value> smaller(Value value, long least) {
        if (value instanceof Value.Int number) {
            return LongStream.iterate(number.value() - least, step -> step != 0, step -> step / 2)
                    .mapToObj(step -> new Value.Int(number.value() - step));
        }
        if (value instanceof Value.Text text) {
            return cuts(text.value().length())
                    .map(cut -> new Value.Text(text.value().substring(0, (int) cut.min())
                            + text.value().substring((int) cut.max() + 1)));
        }
        if (!(value instanceof Value.Seq)) {
            return Stream.empty();
        }
        List<Value> items = value.items();
        // A tree's list is not one that items can be cut from.
        Stream<List<Value>> shorter = items.contains(Value.NULL)
                ? Stream.empty()
                : Stream.concat(
                        cuts(items.size())
                                .map(cut -> Stream.concat(
                                                items.stream().limit(cut.min()),
                                                items.stream().skip(cut.max() + 1))
                                        .toList()),
                        items.size() > 2 ? Stream.of(items.subList(1, items.size() - 1)) : Stream.empty());
        Stream<List<Value>> scaled = LongStream.of(100_000, 1000, 10, 2)
                .mapToObj(divisor -> items.stream()
                        .map(item -> item instanceof Value.Int number
                                ? new Value.Int(least + (number.value() - least) / divisor)
                                : item)
                        .toList());
        Stream<List<Value>> lowered = IntStream.range(0, items.size() > SHORT ? 0 : items.size())
                .boxed()
                .flatMap(i -> smaller(items.get(i), least).map(item -> with(items, i, item)));
        return Stream.of(shorter, scaled, lowered, loweredInPairs(items, least))
                .flatMap(lists -> lists)
                .filter(list -> !list.equals(items))
                .map(Value.Seq::new);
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
