package judge.engine.problem.inputs;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.bounds.Evaluation;
import judge.engine.model.bounds.Expression;
import judge.engine.model.bounds.Rule;
import judge.engine.model.bounds.Shape;
import judge.engine.model.bounds.Shapes;

/** One call's arguments, opened up so that any part can be changed. A string is meanwhile a list of its characters. */
final class MutableInput {
    private final Signature method;
    private final Shapes shapes;
    private final Map<String, Value> known;
    private final InputRandom drawing;
    private final Map<String, List<Place>> byName = new HashMap<>();

    /**
     * A place in the input, at any depth.
     *
     * @param isFree whether what it holds has no structure, as a graph or a pattern has, that a change would break
     */
    record Place(ValueType type, Shape shape, boolean isFree, Supplier<Value> getter, Consumer<Value> setter) {
        Value get() {
            return getter.get();
        }

        void set(Value value) {
            setter.accept(value);
        }

        boolean isList() {
            return get() instanceof Value.Seq;
        }

        /** Without a tree's nulls. */
        List<Place> items() {
            List<Value> items = get().items();
            List<Place> places = new ArrayList<>(items.size());
            Shape inner = shape.inner();
            for (int i = 0; i < items.size(); i++) {
                if (!(items.get(i) instanceof Value.Null)) {
                    places.add(item(i, i < shape.columns().size() ? shape.inner(i) : inner));
                }
            }
            return places;
        }

        private Place item(int index, Shape inner) {
            List<Value> items = get().items();
            boolean free = isFree
                    && shape.graph() == null
                    && (shape.pattern() == null || type.isContainer())
                    && !shape.has(Shape.Trait.PARENTS)
                    && !shape.has(Shape.Trait.SEARCH_TREE)
                    && type.kind() != ValueType.Kind.GRAPH_NODE
                    && type.kind() != ValueType.Kind.RANDOM_NODE;
            return new Place(
                    type.kind() == ValueType.Kind.STRING ? Atoms.CHARACTER : type.element(),
                    inner,
                    free,
                    () -> items.get(index),
                    value -> items.set(index, value));
        }

        /** What holds no list, at or below it. */
        List<Place> leaves() {
            List<Place> leaves = new ArrayList<>();
            walk(place -> {
                if (!place.isList()) {
                    leaves.add(place);
                }
            });
            return leaves;
        }

        /** The inner places first. */
        void walk(Consumer<Place> visitor) {
            if (isList()) {
                items().forEach(item -> item.walk(visitor));
            }
            visitor.accept(this);
        }
    }

    /** {@code arguments} are by name, and may hold a constructor's too. They are not changed. */
    MutableInput(Signature method, Shapes shapes, Map<String, Value> arguments, InputRandom drawing) {
        this.method = method;
        this.shapes = shapes;
        this.known = new HashMap<>(arguments);
        this.drawing = drawing;
        method.parameters()
                .forEach(parameter -> known.put(
                        parameter.name(),
                        opened(
                                requireNonNull(known.get(parameter.name())),
                                parameter.type(),
                                shapes.of(parameter.name()))));
    }

    private static Value opened(Value value, ValueType type, Shape shape) {
        List<Value> items = new ArrayList<>();
        if (value instanceof Value.Text text
                && type.kind() == ValueType.Kind.STRING
                && shape.choices().isEmpty()) {
            text.value().chars().forEach(code -> items.add(Atoms.character(code)));
        } else if (value instanceof Value.Seq) {
            Shape inner = shape.inner();
            value.items()
                    .forEach(item -> items.add(opened(
                            item,
                            type.element(),
                            items.size() < shape.columns().size() ? shape.inner(items.size()) : inner)));
        } else {
            return value;
        }
        return new Value.Seq(items);
    }

    static Value copy(Value value) {
        return value instanceof Value.Seq
                ? new Value.Seq(
                        value.items().stream().map(MutableInput::copy).collect(Collectors.toCollection(ArrayList::new)))
                : value;
    }

    private static Value closed(Value value, ValueType type) {
        if (!(value instanceof Value.Seq)) {
            return value;
        }
        return type.kind() == ValueType.Kind.STRING
                ? new Value.Text(value.items().stream().map(Value::asText).collect(joining()))
                : new Value.Seq(value.items().stream()
                        .map(item -> closed(item, type.element()))
                        .toList());
    }

    List<Value> arguments() {
        return parameters().stream()
                .map(place -> closed(place.get(), place.type()))
                .toList();
    }

    List<Place> parameters() {
        return method.parameters().stream().map(this::place).toList();
    }

    private Place place(Signature.Parameter parameter) {
        String name = parameter.name();
        boolean limitsAnother = !parameter.type().hasLength()
                && method.parameterNames().stream()
                        .anyMatch(other -> shapes.of(other).needs().contains(name));
        return new Place(
                parameter.type(),
                shapes.of(name),
                !limitsAnother,
                () -> requireNonNull(known.get(name)),
                value -> known.put(name, value));
    }

    /** The places that a formula such as {@code edges[i][0]} or {@code edges[*][0]} names; none for any other. */
    List<Place> places(Expression path, Evaluation at) {
        if (path instanceof Expression.Item item) {
            Stream<Place> lists = places(item.list(), at).stream().filter(Place::isList);
            if (item.index().equals(Expression.EVERY)) {
                return lists.flatMap(list -> list.items().stream()).toList();
            }
            long index = at.of(item.index()).orElse(Value.NULL) instanceof Value.Int number ? number.value() : -1;
            return lists.filter(list -> index >= 0 && index < list.get().items().size())
                    .map(list -> list.item((int) index, list.shape().inner((int) index)))
                    .toList();
        }
        return path instanceof Expression.Name name
                ? byName.computeIfAbsent(
                        name.name(),
                        wanted -> method.parameters().stream()
                                .filter(parameter -> parameter.name().equals(wanted))
                                .map(this::place)
                                .toList())
                : List.of();
    }

    List<Rule> rules() {
        return shapes.rulesOf(method).stream()
                .filter(rule -> rule.isAbout(known.keySet()))
                .toList();
    }

    Map<String, Value> known() {
        return known;
    }

    InputRandom drawing() {
        return drawing;
    }
}
