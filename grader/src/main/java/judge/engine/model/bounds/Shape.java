package judge.engine.model.bounds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.model.Notation;
import judge.engine.model.Range;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * All that {@code bounds} says of one parameter, or of its items.
 *
 * @param value of every number in it, at any depth
 * @param alphabet of every string and character in it, in order; empty for any
 * @param graph for a list of edges
 * @param columns of the first item, the second and so on, in place of {@code items}
 * @param choices all that a number or a string in it may be; empty for any
 * @param pattern of every string in it
 */
public record Shape(
        Span length,
        Span value,
        String alphabet,
        Set<Trait> traits,
        @Nullable Shape items,
        @Nullable Graph graph,
        List<Shape> columns,
        List<Value> choices,
        @Nullable TextPattern pattern) {
    public static final Shape ANY = new Shape(Span.ANY, Span.ANY, "", Set.of(), null, null, List.of(), List.of(), null);

    public enum Trait {
        SORTED("sorted", "is sorted, the least first"),
        DESCENDING("descending", "is sorted, the greatest first"),
        DISTINCT("distinct", "has no two equal items"),
        RECTANGULAR("rectangular", "has rows of one length"),
        SQUARE("square", "is square"),
        SEARCH_TREE("searchTree", "is a binary search tree, with no two equal values"),
        PARENTS("parents", "has each node's parent in a tree, and -1 for node 0, its root");

        private final String key;
        private final String words;

        Trait(String key, String words) {
            this.key = key;
            this.words = words;
        }

        public String key() {
            return key;
        }

        public String words() {
            return words;
        }
    }

    /** Either end may be open. */
    public record Span(@Nullable BoundEnd min, @Nullable BoundEnd max) {
        public static final Span ANY = new Span(null, null);

        public Range in(Map<String, Value> known) {
            return in(new Evaluation(known));
        }

        public Range in(Evaluation known) {
            return new Range(
                    min == null ? Long.MIN_VALUE : min.in(known), max == null ? Long.MAX_VALUE : max.in(known));
        }

        public Stream<BoundEnd> limits() {
            return Stream.concat(Stream.ofNullable(min), Stream.ofNullable(max));
        }

        public boolean isStated() {
            return min != null || max != null;
        }

        @Override
        public String toString() {
            if (min == null || max == null) {
                return min == null ? "at most " + max : "at least " + min;
            }
            return min.equals(max) ? min.toString() : "from " + min + " to " + max;
        }
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** Its items' shape, with what they inherit. */
    public Shape inner() {
        return inherited(items == null ? ANY : items);
    }

    /** That of the item at one place. */
    public Shape inner(int place) {
        return place < columns.size() ? inherited(columns.get(place)) : inner();
    }

    private Shape inherited(Shape own) {
        Span values = new Span(
                own.value.min() == null ? value.min() : own.value.min(),
                own.value.max() == null ? value.max() : own.value.max());
        return new Shape(
                own.length,
                values,
                own.alphabet.isEmpty() ? alphabet : own.alphabet,
                own.traits,
                own.items,
                own.graph,
                own.columns,
                own.choices.isEmpty() ? choices : own.choices,
                own.pattern == null ? pattern : own.pattern);
    }

    private Stream<Shape> parts() {
        return Stream.concat(Stream.ofNullable(items), columns.stream());
    }

    /** Whether it does without columns, choices, patterns and parents. */
    public boolean isPlain() {
        return columns.isEmpty()
                && choices.isEmpty()
                && pattern == null
                && !has(Trait.PARENTS)
                && parts().allMatch(Shape::isPlain);
    }

    /** Whether it says something of the items that the limits on all its numbers do not. */
    boolean describesItems() {
        return items != null || !columns.isEmpty() || !alphabet.isEmpty() || !choices.isEmpty() || pattern != null;
    }

    /** The limits that decide how large it is. */
    public Stream<BoundEnd> sizes() {
        return Stream.of(length.limits(), Stream.ofNullable(graph).map(Graph::nodes), parts().flatMap(Shape::sizes))
                .flatMap(some -> some);
    }

    /** The parameters that it depends on, which may be its own too. */
    public Set<String> needs() {
        return Stream.concat(
                        Stream.concat(sizes(), value.limits()).flatMap(limit -> limit.expression().names().stream()),
                        parts().flatMap(inner -> inner.needs().stream()))
                .collect(Collectors.toSet());
    }

    /** A string's characters, a list's items, or a tree's nodes. */
    public static int lengthOf(Value value) {
        return value instanceof Value.Text text
                ? text.value().length()
                : value.items().size() - Collections.frequency(value.items(), Value.NULL);
    }

    String listedChoices() {
        return Notation.listed(choices.stream().map(Value::notation).toList(), "or");
    }

    /** One rule a line, for a statement. */
    public List<String> words(String name, ValueType type) {
        List<String> words = new ArrayList<>();
        if (length.isStated()) {
            words.add((type.isNode() && type.kind() != ValueType.Kind.LIST_NODE
                            ? "the number of nodes in "
                            : "the length of ")
                    + name + " is " + length);
        }
        if (value.isStated()) {
            words.add((type.isContainer() || type.isNode() ? "each number in " : "") + name + " is " + value);
        }
        if (!alphabet.isEmpty()) {
            words.add(name + " has only the characters " + Alphabets.spelled(alphabet));
        }
        if (!choices.isEmpty()) {
            words.add((type.isContainer() ? "each item of " : "") + name + " is " + listedChoices());
        }
        if (pattern != null) {
            words.add((type.isContainer() ? "each string in " : "") + name + " matches " + pattern);
        }
        for (int place = 0; place < columns.size(); place++) {
            words.addAll(columns.get(place).words(name + "[" + place + "]", type.element()));
        }
        traits.stream().sorted().forEach(trait -> words.add(name + " " + trait.words));
        if (graph != null) {
            words.add(name + " lists " + graph);
        }
        if (items != null) {
            words.addAll(items.words(name + (name.endsWith("]") ? "[j]" : "[i]"), type.element()));
        }
        return words;
    }
}
