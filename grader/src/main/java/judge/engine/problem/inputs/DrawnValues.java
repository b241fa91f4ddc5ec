package judge.engine.problem.inputs;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import judge.engine.model.Range;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.bounds.Evaluation;
import judge.engine.model.bounds.Graph;
import judge.engine.model.bounds.Shape;
import judge.engine.model.bounds.TextPattern;

/**
 * Draws one argument of a type and a shape.
 *
 * @param known has the arguments drawn so far
 */
record DrawnValues(InputRandom drawing, Evaluation known, String name) {
    private static final Value ZERO = new Value.Int(0);

    Value draw(ValueType type, Shape shape) {
        if (!type.hasLength()
                || (type.kind() == ValueType.Kind.STRING && !shape.choices().isEmpty())) {
            return single(type, shape);
        }
        standIn(0, ZERO);
        InputRandom.Room room = drawing.room();
        Graph graph = shape.graph();
        double each = graph == null ? leastInEach(type, shape) : room.outerShare() > 0 ? 3 : 1;
        long most = shape.has(Shape.Trait.SQUARE)
                ? (long) Math.sqrt((double) room.longest())
                : (long) ((double) room.longest() / each);
        if (room.outerShare() > 0 && graph == null && hasRowsOfAnyLength(type, shape)) {
            most = Math.min(most, Math.round(Math.pow((double) room.nested(), room.outerShare())));
        }
        int length = drawing.length(shape.length().in(known), most);
        if (length * each * (shape.has(Shape.Trait.SQUARE) ? length : 1) > InputRandom.MOST_ITEMS) {
            throw new InputRandom.TooLarge();
        }
        standIn(length, ZERO);
        return graph != null
                ? new DrawnStructures(drawing)
                        .edges(
                                graph,
                                (int) Math.min(room.longest(), graph.nodes().in(known.known())),
                                length)
                : ofLength(type, shape, length, room.nested());
    }

    /** Its limits may name its own lengths, so something of those lengths stands in for it meanwhile. */
    private void standIn(int length, Value item) {
        known.known().put(name, new Value.Seq(Collections.nCopies(length, item)));
    }

    private static boolean hasRowsOfAnyLength(ValueType type, Shape shape) {
        Shape.Span row = shape.inner().length();
        return type.isContainer()
                && type.element().hasLength()
                && !shape.has(Shape.Trait.SQUARE)
                && (row.min() == null || !row.min().equals(row.max()));
    }

    /** How many atoms each item of a list has at least. */
    private double leastInEach(ValueType type, Shape shape) {
        if (!type.isContainer() || !type.element().hasLength()) {
            return 1;
        }
        long least = shape.has(Shape.Trait.SQUARE)
                ? 1
                : Math.max(1, shape.inner().length().in(known).min());
        return least * leastInEach(type.element(), shape.inner());
    }

    private Value single(ValueType type, Shape shape) {
        Atoms atoms = new Atoms(type, shape, known);
        return atoms.at(drawing.number(atoms.range()), drawing);
    }

    private Value ofLength(ValueType type, Shape shape, int length, long room) {
        DrawnStructures structures = new DrawnStructures(drawing);
        if (!shape.columns().isEmpty()) {
            return columns(type.element(), shape, length);
        }
        if (shape.has(Shape.Trait.PARENTS)) {
            return structures.parents(length);
        }
        return switch (type.kind()) {
            case STRING -> text(shape, length);
            case GRAPH_NODE -> structures.neighbours(length);
            case TREE_NODE -> structures.binaryTree(atoms(type.element(), shape, length));
            case RANDOM_NODE -> structures.randomList(atoms(type.element().element(), shape, length));
            case NARY_NODE -> structures.naryTree(atoms(type.element(), shape, length));
            default ->
                new Value.Seq(
                        type.element().hasLength()
                                ? rows(type.element(), shape, length, Math.max(1, room / Math.max(1, length)))
                                : atoms(type.element(), shape, length));
        };
    }

    private Value text(Shape shape, int length) {
        TextPattern pattern = shape.pattern();
        if (!shape.choices().isEmpty()) {
            return single(ValueType.STRING, shape);
        }
        return new Value.Text(
                pattern != null
                        ? PatternWalk.of(pattern, shape.alphabet()).text(length, drawing)
                        : atoms(Atoms.CHARACTER, shape, length).stream()
                                .map(Value::asText)
                                .collect(joining()));
    }

    private Value columns(ValueType type, Shape shape, int length) {
        List<Value> items = new ArrayList<>(length);
        for (int place = 0; place < length; place++) {
            Shape column = shape.inner(place);
            items.add(
                    type.hasLength()
                            ? ofLength(
                                    type, column, drawing.length(column.length().in(known), 10), 10)
                            : single(type, column));
        }
        return new Value.Seq(items);
    }

    private List<Value> rows(ValueType type, Shape outer, int count, long room) {
        Shape shape = outer.inner();
        Range lengths = shape.length().in(known);
        boolean even = outer.has(Shape.Trait.SQUARE) || outer.has(Shape.Trait.RECTANGULAR);
        int longest = outer.has(Shape.Trait.SQUARE)
                ? count
                : drawing.length(lengths, even ? Math.max(room, drawing.room().longest() / Math.max(1, count)) : room);
        if (even && requireNonNull(known.known().get(name)).items().size() == count) {
            standIn(count, new Value.Seq(Collections.nCopies(longest, ZERO)));
        }
        even |= drawing.room().outerShare() > 0 && drawing.style() != InputRandom.Style.ANYWHERE;
        Collection<Value> rows = outer.has(Shape.Trait.DISTINCT) ? new LinkedHashSet<>() : new ArrayList<>();
        for (int tries = 0; rows.size() < count && tries < 4 * count + 20; tries++) {
            int length = even ? longest : (int) drawing.between(Math.max(0, lengths.min()), longest);
            rows.add(ofLength(type, shape, length, room));
        }
        return ordered(new ArrayList<>(rows), outer);
    }

    private List<Value> atoms(ValueType type, Shape shape, int count) {
        boolean distinct = shape.has(Shape.Trait.DISTINCT) || shape.has(Shape.Trait.SEARCH_TREE);
        Atoms atoms = new Atoms(type, shape, known);
        List<Value> items = new ArrayList<>(count);
        drawing.numbers(atoms.range(), count, distinct).forEach(number -> items.add(atoms.at(number, drawing)));
        return ordered(items, shape);
    }

    static List<Value> ordered(List<Value> items, Shape shape) {
        if (shape.has(Shape.Trait.SORTED) || shape.has(Shape.Trait.SEARCH_TREE)) {
            items.sort(Value::order);
        } else if (shape.has(Shape.Trait.DESCENDING)) {
            items.sort(Collections.reverseOrder(Value::order));
        }
        return items;
    }
}
