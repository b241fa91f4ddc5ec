package judge.library.facts;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.files.JsonText;
import judge.engine.model.Lists;
import judge.engine.model.Range;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.ValueType;
import judge.engine.model.bounds.Evaluation;
import judge.engine.model.bounds.Expression;
import judge.engine.model.bounds.Shapes;
import judge.engine.model.bounds.Typing;
import judge.engine.problem.ShapeKeys;

/**
 * Turns rules into {@code bounds} as far as those go, since inputs are drawn from bounds and only mended to rules.
 * Beside those of any formula, it takes these functions, whose first argument is a {@link Slot}:
 *
 * <ul>
 *   <li>{@code alphabet}, {@code pattern} and {@code oneOf}, with what that key holds;
 *   <li>{@code rectangular}, {@code descending}, {@code searchTree} and {@code parents}; and {@code increasing}, for sorted and distinct;
 *   <li>{@code graph}, with its kind, and perhaps the number of its first node and then how many it has.
 * </ul>
 */
public final class StatedShapes {
    private static final List<String> TRAITS =
            List.of("rectangular", "descending", "searchTree", "parents", "increasing");
    private static final List<String> KEYS = List.of("alphabet", "pattern", "oneOf", "graph");

    /** A later kind says more than an earlier one, or as much. */
    private static final List<String> GRAPHS = List.of("directed", "undirected", "connected", "dag", "tree");

    private final Typing typing;
    private final Set<String> rectangular = new HashSet<>();
    private final SlotLimits limits;
    private final Map<Slot, Map<String, Object>> said = new HashMap<>();
    private final Map<String, Expression.Call> graphs = new HashMap<>();

    private StatedShapes(Signature signature) {
        this.typing = typingOf(signature);
        this.limits = new SlotLimits(typing, rectangular);
    }

    /** In a class, {@code calls} stands for its sequence of calls. */
    public static Typing typingOf(Signature signature) {
        return Typing.of(Lists.joined(
                signature.parameters().subList(0, signature.isClass() ? 1 : 0), signature.declaredParameters()));
    }

    /** Refuses a rule that means nothing for these parameters. */
    public static void check(Typing typing, Expression rule) {
        if (!(rule instanceof Expression.Call call)
                || !(TRAITS.contains(call.function()) || KEYS.contains(call.function()))) {
            typing.rule(rule);
            return;
        }
        ValueType type = typing.typeWithIndexes(call.first());
        if (Slot.of(call.first(), typing.types().keySet()).isEmpty()
                || !ShapeKeys.keysOf(type).contains(call.function().replace("increasing", "sorted"))) {
            throw new Refusal("'" + rule + "' does not fit " + type);
        }
    }

    /** The members {@code bounds} and {@code rules} of a {@code problem.json}. */
    static Map<String, Object> keys(Signature signature, List<String> rules) {
        StatedShapes shapes = new StatedShapes(signature);
        List<Expression> all = rules.stream()
                .map(Expression::parse)
                .flatMap(StatedShapes::conjuncts)
                .distinct()
                .toList();
        all.forEach(rule -> check(shapes.typing, rule));
        List<Expression> left = shapes.limits.absorb(
                all.stream().filter(rule -> !shapes.isKey(rule)).toList(), shapes.graphs.keySet());
        Map<String, Object> bounds = new LinkedHashMap<>();
        shapes.typing
                .types()
                .forEach((name, type) -> bounds.put(name, shapes.shape(new Slot(name, List.of(), false), type)));
        if (signature.isClass()) {
            bounds.put(
                    Shapes.CALLS,
                    shapes.ends(new Slot(Shapes.CALLS, List.of(), true), "minLength", "maxLength", Range.ANY));
        }
        return JsonText.object(
                "bounds",
                bounds,
                "rules",
                left.stream()
                        .map(Expression::toString)
                        .filter(rule -> shapes.graphs.keySet().stream()
                                .noneMatch(edges -> rule.equals(edges + "[i][0] != " + edges + "[i][1]")))
                        .toList());
    }

    private static Stream<Expression> conjuncts(Expression rule) {
        return rule instanceof Expression.Call call && call.function().equals("&&")
                ? call.arguments().stream().flatMap(StatedShapes::conjuncts)
                : Stream.of(rule);
    }

    private boolean isKey(Expression rule) {
        if (!(rule instanceof Expression.Call call)
                || call.first().isSpread()
                || call.first() instanceof Expression.Length) {
            return false;
        }
        Slot slot = Slot.of(call.first(), typing.types().keySet()).orElse(null);
        String key = call.function();
        boolean isOrder = List.of("sorted", "distinct").contains(key)
                && slot != null
                && !slot.isColumn()
                && ShapeKeys.keysOf(typing.typeWithIndexes(call.first())).contains(key);
        if (slot == null || !(isOrder || TRAITS.contains(key) || KEYS.contains(key))) {
            return false;
        }
        // The characters of a string have no shape of their own.
        boolean isInString = !slot.steps().isEmpty()
                && typing.typeWithIndexes(((Expression.Item) call.first()).list())
                        .equals(ValueType.STRING);
        Map<String, Object> keys =
                said.computeIfAbsent(isInString ? slot.parent() : slot, unused -> new LinkedHashMap<>());
        if (isInString && (slot.isColumn() || !key.equals("alphabet"))) {
            throw new Refusal("'" + rule + "' is about a character");
        }
        switch (key) {
            case "graph" ->
                graphs.merge(
                        slot.parameter(),
                        call,
                        (one, other) -> GRAPHS.indexOf(text(other.second())) >= GRAPHS.indexOf(text(one.second()))
                                ? other
                                : one);
            case "pattern" -> keys.merge(key, text(call.second()), (one, other) -> "(" + one + ")&(" + other + ")");
            case "alphabet" -> keys.put(key, text(call.second()));
            case "oneOf" ->
                keys.put(key, new Evaluation(Map.of()).of(call.second()).orElseThrow());
            case "increasing" -> keys.putAll(new TreeMap<>(Map.of("sorted", true, "distinct", true)));
            default -> keys.put(key, true);
        }
        if (key.equals("rectangular") && slot.steps().isEmpty()) {
            rectangular.add(slot.parameter());
        }
        return true;
    }

    private static String text(Expression literal) {
        return ((Expression.Literal) literal).value().asText();
    }

    private Map<String, Object> shape(Slot slot, ValueType type) {
        Map<String, Object> shape = new LinkedHashMap<>(
                type.hasLength()
                        ? ends(slot.length(), "minLength", "maxLength", new Range(0, Integer.MAX_VALUE))
                        : Map.of());
        shape.putAll(said.getOrDefault(slot, Map.of()));
        if (slot.steps().isEmpty() && graphs.containsKey(slot.parameter())) {
            shape.keySet().removeAll(List.of("distinct", "rectangular"));
            shape.put("graph", graph(slot, requireNonNull(graphs.get(slot.parameter()))));
        } else if (type.isContainer() || type.isNode()) {
            addItems(shape, slot, type);
        } else if (ShapeKeys.hasNumbers(type)) {
            shape.putAll(ends(
                    slot,
                    "min",
                    "max",
                    type.kind() == ValueType.Kind.INT ? new Range(Integer.MIN_VALUE, Integer.MAX_VALUE) : Range.ANY));
        }
        return shape;
    }

    private void addItems(Map<String, Object> shape, Slot list, ValueType type) {
        Slot each = list.item(Slot.ALL);
        Map<String, Object> items = shape.containsKey("parents")
                ? new HashMap<>()
                : type.kind() == ValueType.Kind.RANDOM_NODE
                        ? shape(each.item(Slot.ALL), type.element().element())
                        : shape(each, type.element());
        Range length = limits.range(list.length());
        boolean hasColumns = type.isContainer()
                && SlotLimits.isFixed(length)
                && Stream.concat(limits.slots().stream(), said.keySet().stream())
                        .anyMatch(slot -> slot.isColumn() && slot.parent().equals(list));
        if (hasColumns) {
            shape.put(
                    "columns",
                    IntStream.range(0, (int) length.max())
                            .mapToObj(place -> {
                                Map<String, Object> column = new LinkedHashMap<>(items);
                                column.putAll(shape(list.item(place), type.element()));
                                return column;
                            })
                            .toList());
        } else if (type.isContainer() && type.element().hasLength()) {
            Object own = shape.getOrDefault("length", "");
            if (items.getOrDefault("length", 0) instanceof String row
                    && (row.equals(own) || row.equals(list.parameter() + ".length"))) {
                items.remove("length");
                shape.put("square", true);
            }
            shape.put("items", items);
        } else if (type.kind() != ValueType.Kind.GRAPH_NODE) {
            shape.putAll(items);
        }
    }

    private Map<String, Object> ends(Slot slot, String minKey, String maxKey, Range fits) {
        Map<String, Object> ends = new LinkedHashMap<>();
        limits.end(slot, false).ifPresent(end -> ends.put(minKey, written(end, fits)));
        limits.end(slot, true).ifPresent(end -> ends.put(maxKey, written(end, fits)));
        ends.remove("minLength", 0L);
        Object least = ends.get(minKey);
        return slot.isLength() && least != null && least.equals(ends.get(maxKey))
                ? JsonText.object("length", least)
                : ends;
    }

    private static Object written(Expression end, Range fits) {
        return end instanceof Expression.Literal literal
                ? (Object) fits.clamp(literal.value().asLong())
                : end.toString();
    }

    /** What the rule does not say of the nodes is in the limits on an edge's ends, or for a tree in the number of its edges. */
    private Map<String, Object> graph(Slot edges, Expression.Call rule) {
        Slot edge = edges.item(Slot.ALL);
        List<Expression> given = rule.arguments();
        long first = given.size() > 2
                ? ((Expression.Literal) given.get(2)).value().asLong()
                : Math.max(0, limits.range(edge.item(0)).min());
        Optional<Expression> last = limits.end(edge.item(1), true).filter(end -> !(end instanceof Expression.Literal));
        Expression nodes = given.size() > 3
                ? given.get(3)
                : last.map(end -> SlotLimits.plus(end, 1 - first))
                        .or(() -> text(rule.second()).equals("tree")
                                ? limits.end(edges.length(), true)
                                        .map(most -> SlotLimits.plus(
                                                most instanceof Expression.Literal
                                                        ? new Expression.Length(rule.first())
                                                        : most,
                                                1))
                                : Optional.empty())
                        .orElseThrow(() -> new Refusal("nothing says how many nodes " + edges.parameter() + " joins"));
        Map<String, Object> graph =
                JsonText.object("kind", text(rule.second()), "nodes", written(nodes, Range.ANY), "first", first);
        if (limits.range(edge.length()).max() == 3) {
            graph.putAll(JsonText.object(
                    "minWeight",
                    limits.range(edge.item(2)).min(),
                    "maxWeight",
                    limits.range(edge.item(2)).max()));
        }
        return graph;
    }
}
