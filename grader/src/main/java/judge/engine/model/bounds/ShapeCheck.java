package judge.engine.model.bounds;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import judge.engine.model.NodeLists;
import judge.engine.model.Value;
import judge.engine.model.ValueType;

/**
 * Holds an argument to its shape.
 *
 * @param known the call's arguments by name
 */
public record ShapeCheck(Evaluation known) {
    public ShapeCheck(Map<String, Value> known) {
        this(new Evaluation(known));
    }

    public Optional<String> violation(String name, ValueType type, Shape shape, Value value) {
        if (value instanceof Value.Int number
                && shape.choices().isEmpty()
                && shape.value().in(known).contains(number.value())) {
            return Optional.empty();
        }
        if (type.isNode()) {
            Optional<String> malformed = NodeLists.fault(type.kind(), value.items());
            if (malformed.isPresent()) {
                return malformed;
            }
        }

        Optional<String> violation = ofWhole(name, type, shape, value);
        boolean nested = type.isContainer()
                && (shape.describesItems() || type.innermost().isNode());
        Shape inner = shape.inner();
        for (int i = 0; nested && violation.isEmpty() && i < value.items().size(); i++) {
            Shape own = i < shape.columns().size() ? shape.inner(i) : inner;
            // An item's name is put together only for one that needs it.
            if (violation("", type.element(), own, value.at(i)).isPresent()) {
                violation = violation(name + "[" + i + "]", type.element(), own, value.at(i));
            }
        }
        return violation;
    }

    private Optional<String> ofWhole(String name, ValueType type, Shape shape, Value value) {
        Optional<String> outside =
                new Bounds(shape.length().in(known), shape.value().in(known)).violation(name, value);
        if (outside.isPresent()) {
            return outside;
        }
        if (value instanceof Value.Text text
                && !shape.alphabet().isEmpty()
                && text.value().chars().anyMatch(next -> shape.alphabet().indexOf(next) < 0)) {
            return Optional.of(name + " must have only the characters " + Alphabets.spelled(shape.alphabet()));
        }
        if (!(value instanceof Value.Seq)
                && !shape.choices().isEmpty()
                && !shape.choices().contains(value)) {
            return Optional.of(name + " must be " + shape.listedChoices());
        }
        if (type.isNode()
                && !shape.choices().isEmpty()
                && value.items().stream()
                        .anyMatch(item ->
                                item instanceof Value.Int && !shape.choices().contains(item))) {
            return Optional.of("each value in " + name + " must be " + shape.listedChoices());
        }
        TextPattern pattern = shape.pattern();
        if (pattern != null && value instanceof Value.Text text && !pattern.matches(text.value())) {
            return Optional.of(name + " must match " + pattern);
        }
        Graph graph = shape.graph();
        if (graph != null && !graph.isFormedBy(value.items(), graph.nodes().in(known))) {
            return Optional.of(name + " must list " + graph);
        }
        return shape.traits().isEmpty()
                ? Optional.empty()
                : shape.traits().stream()
                        .sorted()
                        .filter(trait -> type.hasLength() && !holds(trait, items(value)))
                        .findFirst()
                        .map(trait -> "it must hold that " + name + " " + trait.words());
    }

    private static List<Value> items(Value value) {
        return value instanceof Value.Text text
                ? text.value().chars().mapToObj(Value::of).toList()
                : value.items();
    }

    private static boolean holds(Shape.Trait trait, List<Value> items) {
        return switch (trait) {
            case SORTED -> inEachPair(items, order -> order <= 0);
            case DESCENDING -> inEachPair(items, order -> order >= 0);
            case DISTINCT ->
                items.stream().filter(item -> !(item instanceof Value.Null)).allMatch(new HashSet<Value>()::add);
            case RECTANGULAR -> items.stream().allMatch(row -> Shape.lengthOf(row) == Shape.lengthOf(items.get(0)));
            case SQUARE -> items.stream().allMatch(row -> Shape.lengthOf(row) == items.size());
            case SEARCH_TREE -> inEachPair(NodeLists.inOrder(items), order -> order < 0);
            case PARENTS ->
                !items.isEmpty()
                        && items.get(0).asLong() == -1
                        && new Graph(Graph.Kind.TREE, BoundEnd.of(items.size()), 0, null)
                                .isFormedBy(
                                        IntStream.range(1, items.size())
                                                .mapToObj(node -> Value.list(node, items.get(node)))
                                                .toList(),
                                        items.size());
        };
    }

    private static boolean inEachPair(List<Value> items, IntPredicate wanted) {
        return IntStream.range(1, items.size()).allMatch(i -> wanted.test(Value.order(items.get(i - 1), items.get(i))));
    }
}
