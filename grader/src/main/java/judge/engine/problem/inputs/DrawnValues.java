package judge.engine.problem.inputs;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import judge.engine.model.Range;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.bounds.Graph;
import judge.engine.model.bounds.Shape;

/**
 * Draws one argument of a type and a shape.
 *
 * @param known the arguments drawn so far, by name
 */
record DrawnValues(InputRandom drawing, Map<String, Value> known) {
    private static final String USUAL_ALPHABET = "abcdefghijklmnopqrstuvwxyz";

    /** The lists inside a list share this many items, since bounds that are each fine may multiply to billions. */
    private static final long NESTED_ITEMS = 250_000;

    static final long LONGEST = 1_000_000;

    Value draw(ValueType type, Shape shape) {
        if (!type.hasLength()) {
            return atom(type, shape, drawing.number(range(type, shape)));
        }
        Graph graph = shape.graph();
        double each = graph != null ? 1 : leastInEach(type, shape);
        long room = shape.has(Shape.Trait.SQUARE) ? (long) Math.sqrt((double) LONGEST) : (long) (LONGEST / each);
        int length = drawing.length(shape.length().in(known), room);
        if (length * each * (shape.has(Shape.Trait.SQUARE) ? length : 1) > InputRandom.MOST_ITEMS) {
            throw new InputRandom.TooLarge();
        }
        return graph != null
                ? new DrawnStructures(drawing)
                        .edges(graph, (int) Math.min(LONGEST, graph.nodes().in(known)), length)
                : ofLength(type, shape, length, NESTED_ITEMS);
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

    private Value ofLength(ValueType type, Shape shape, int length, long room) {
        DrawnStructures structures = new DrawnStructures(drawing);
        return switch (type.kind()) {
            case STRING ->
                new Value.Text(atoms(ValueType.parse("char"), shape, length).stream()
                        .map(Value::asText)
                        .collect(joining()));
            case GRAPH_NODE -> structures.neighbours(length);
            case TREE_NODE -> structures.binaryTree(atoms(type.element(), shape, length));
            case NARY_NODE -> structures.naryTree(atoms(type.element(), shape, length));
            default ->
                new Value.Seq(
                        type.element().hasLength()
                                ? rows(type.element(), shape, length, Math.max(1, room / Math.max(1, length)))
                                : atoms(type.element(), shape, length));
        };
    }

    private List<Value> rows(ValueType type, Shape outer, int count, long room) {
        Shape shape = outer.inner();
        Range lengths = shape.length().in(known);
        boolean even = outer.has(Shape.Trait.SQUARE) || outer.has(Shape.Trait.RECTANGULAR);
        int longest = outer.has(Shape.Trait.SQUARE)
                ? count
                : drawing.length(lengths, even ? Math.max(room, LONGEST / Math.max(1, count)) : room);
        Collection<Value> rows = outer.has(Shape.Trait.DISTINCT) ? new LinkedHashSet<>() : new ArrayList<>();
        for (int tries = 0; rows.size() < count && tries < 4 * count + 20; tries++) {
            int length = even ? longest : (int) drawing.between(Math.max(0, lengths.min()), longest);
            rows.add(ofLength(type, shape, length, room));
        }
        return ordered(new ArrayList<>(rows), outer);
    }

    private List<Value> atoms(ValueType type, Shape shape, int count) {
        boolean distinct = shape.has(Shape.Trait.DISTINCT) || shape.has(Shape.Trait.SEARCH_TREE);
        List<Value> items = new ArrayList<>(count);
        drawing.numbers(range(type, shape), count, distinct).forEach(number -> items.add(atom(type, shape, number)));
        return ordered(items, shape);
    }

    private static List<Value> ordered(List<Value> items, Shape shape) {
        if (shape.has(Shape.Trait.SORTED) || shape.has(Shape.Trait.SEARCH_TREE)) {
            items.sort(Value::order);
        } else if (shape.has(Shape.Trait.DESCENDING)) {
            items.sort(Collections.reverseOrder(Value::order));
        }
        return items;
    }

    /** Every atom is drawn as a whole number. */
    private Range range(ValueType type, Shape shape) {
        return switch (type.kind()) {
            case BOOLEAN -> new Range(0, 1);
            case CHAR -> new Range(0, alphabet(shape).length() - 1L);
            default -> shape.value().in(known);
        };
    }

    private static String alphabet(Shape shape) {
        return shape.alphabet().isEmpty() ? USUAL_ALPHABET : shape.alphabet();
    }

    private Value atom(ValueType type, Shape shape, long number) {
        return switch (type.kind()) {
            case BOOLEAN -> new Value.Bool(number == 1);
            case CHAR -> new Value.Text(String.valueOf(alphabet(shape).charAt((int) number)));
            case DOUBLE ->
                new Value.Real(((double) number * 1000
                                + (number < range(type, shape).max() && drawing.style() != InputRandom.Style.LEAST
                                        ? drawing.below(1000)
                                        : 0))
                        / 1000);
            default -> new Value.Int(number);
        };
    }
}
