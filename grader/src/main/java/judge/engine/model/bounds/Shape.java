package judge.engine.model.bounds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
 */
public record Shape(
        Span length,
        Span value,
        String alphabet,
        Set<Trait> traits,
        @Nullable Shape items,
        @Nullable Graph graph) {
    public static final Shape ANY = new Shape(Span.ANY, Span.ANY, "", Set.of(), null, null);

    public enum Trait {
        SORTED("sorted", "is sorted, the least first"),
        DESCENDING("descending", "is sorted, the greatest first"),
        DISTINCT("distinct", "has no two equal items"),
        RECTANGULAR("rectangular", "has rows of one length"),
        SQUARE("square", "is square"),
        SEARCH_TREE("searchTree", "is a binary search tree, with no two equal values");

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
        Shape own = items == null ? ANY : items;
        Span values = new Span(
                own.value.min() == null ? value.min() : own.value.min(),
                own.value.max() == null ? value.max() : own.value.max());
        String letters = own.alphabet.isEmpty() ? alphabet : own.alphabet;
        return new Shape(own.length, values, letters, own.traits, own.items, own.graph);
    }

    /** The limits that decide how large it is. */
    public Stream<BoundEnd> sizes() {
        return Stream.of(
                        length.limits(),
                        Stream.ofNullable(graph).map(Graph::nodes),
                        Stream.ofNullable(items).flatMap(Shape::sizes))
                .flatMap(some -> some);
    }

    /** The other parameters that it depends on. */
    public Set<String> needs() {
        return Stream.of(
                        sizes().map(BoundEnd::parameter),
                        value.limits().map(BoundEnd::parameter),
                        Stream.ofNullable(items).flatMap(inner -> inner.needs().stream()))
                .flatMap(some -> some)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toSet());
    }

    /** A string's characters, a list's items, or a tree's nodes. */
    public static int lengthOf(Value value) {
        return value instanceof Value.Text text
                ? text.value().length()
                : value.items().size() - Collections.frequency(value.items(), Value.NULL);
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
