package judge.engine.problem;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import judge.engine.files.Json;
import judge.engine.model.Group;
import judge.engine.model.Lists;
import judge.engine.model.Notation;
import judge.engine.model.Range;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.ValueType;
import judge.engine.model.bounds.Alphabets;
import judge.engine.model.bounds.BoundEnd;
import judge.engine.model.bounds.Bounds;
import judge.engine.model.bounds.Expression;
import judge.engine.model.bounds.Graph;
import judge.engine.model.bounds.Rule;
import judge.engine.model.bounds.Shape;
import judge.engine.model.bounds.Shapes;
import judge.engine.model.bounds.TextPattern;
import judge.engine.model.bounds.Typing;

/** Reads {@code bounds}, {@code rules}, {@code generate} and {@code seed} of {@code problem.json}. */
public final class ShapeKeys {
    private static final String CALLS = Shapes.CALLS;

    /** What a limit may name: the method's parameters, and in a class the constructor's too. */
    private final Map<String, ValueType> others = new HashMap<>();

    /** The parameter that is being read. Its limits may name its lengths, which are drawn first, and nothing else of it. */
    private final String own;

    private ShapeKeys(Signature method, Signature whole, String own) {
        whole.members().stream().limit(1).forEach(this::add);
        add(method);
        this.own = own;
    }

    private void add(Signature method) {
        method.parameters().forEach(parameter -> others.put(parameter.name(), parameter.type()));
    }

    public static Shapes read(Json root, Signature signature, List<Group> groups) {
        Map<String, Shape> shapes = new HashMap<>();
        if (root.has("bounds")) {
            List<String> names = new ArrayList<>(signature.isClass() ? List.of(CALLS) : List.of());
            signature.declaredParameters().forEach(parameter -> names.add(parameter.name()));
            Json bounds = root.get("bounds").withKeys(names);
            if (signature.isClass() && bounds.has(CALLS)) {
                Json calls = bounds.get(CALLS).withKeys("minLength", "maxLength");
                shapes.put(
                        CALLS,
                        new ShapeKeys(new Signature(signature.returns(), "", List.of()), Signature.PROGRAM, "")
                                .shape(calls, ValueType.STRING));
            }
            for (Signature method : signature.declared()) {
                for (Signature.Parameter parameter : method.parameters()) {
                    if (bounds.has(parameter.name())) {
                        shapes.put(
                                parameter.name(),
                                new ShapeKeys(method, signature, parameter.name())
                                        .shape(bounds.get(parameter.name()), parameter.type()));
                    }
                }
                if (inDrawingOrder(method, new Shapes(shapes, List.of(), Map.of(), 0, false))
                                .size()
                        < method.parameters().size()) {
                    throw bounds.fault(
                            "some parameters depend on each other in a circle. State it on one of them alone");
                }
            }
        }
        Map<String, List<Shapes.Scale>> generated =
                root.has("generate") ? generated(root.get("generate"), groups) : Map.of();
        Shapes stated = new Shapes(
                shapes,
                rules(root, signature),
                generated,
                root.has("seed") ? root.get("seed").integer(0, Long.MAX_VALUE) : 0,
                !generated.isEmpty() || root.flag("completeBounds", false));
        if (stated.isComplete()) {
            requireEnough(root.get(stated.generates() ? "generate" : "completeBounds"), signature, stated);
        }
        return stated;
    }

    private static List<Rule> rules(Json root, Signature signature) {
        List<Rule> rules = new ArrayList<>();
        for (Json rule : root.items("rules")) {
            String text = rule.text();
            Rule read =
                    read(rule, () -> Typing.of(signature.declaredParameters()).rule(Expression.parse(text)));
            for (Signature member : signature.members()) {
                Typing inCall =
                        Typing.of(Lists.joined(signature.members().get(0).parameters(), member.parameters()));
                if (read.isAbout(inCall.types().keySet())) {
                    read(rule, () -> inCall.rule(read.expression()));
                }
            }
            rules.add(read);
        }
        return rules;
    }

    /** Names the place in the file of whatever the reading refuses. */
    private static <T> T read(Json place, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Refusal e) {
            throw place.fault(e.getMessage());
        }
    }

    /** Each after those that it depends on. Any that are in a circle are left out. */
    public static List<Signature.Parameter> inDrawingOrder(Signature method, Shapes shapes) {
        List<Signature.Parameter> ordered = new ArrayList<>();
        Set<String> waiting = new HashSet<>(method.parameterNames());
        for (int round = 0; round < method.parameters().size() && !waiting.isEmpty(); round++) {
            for (Signature.Parameter parameter : method.parameters()) {
                Shape shape = shapes.of(parameter.name());
                if (shape.needs().stream().allMatch(other -> other.equals(parameter.name()) || !waiting.contains(other))
                        && waiting.remove(parameter.name())) {
                    ordered.add(parameter);
                }
            }
        }
        return ordered;
    }

    /** The keys that a parameter of this type may have. */
    public static List<String> keysOf(ValueType type) {
        List<String> keys = new ArrayList<>(List.of("min", "max"));
        ValueType.Kind innermost = type.innermost().kind();
        if (type.hasLength()) {
            Collections.addAll(keys, "minLength", "maxLength", "length");
        }
        if (innermost == ValueType.Kind.STRING || innermost == ValueType.Kind.CHAR) {
            keys.add("alphabet");
        }
        if (type.isContainer() || type.kind() == ValueType.Kind.STRING || type.kind() == ValueType.Kind.LIST_NODE) {
            Collections.addAll(keys, "sorted", "descending");
        }
        if (type.hasLength() && type.kind() != ValueType.Kind.GRAPH_NODE) {
            keys.add("distinct");
        }
        if (type.kind() == ValueType.Kind.TREE_NODE) {
            keys.add("searchTree");
        }
        if (type.isContainer() && type.element().hasLength()) {
            Collections.addAll(keys, "rectangular", "square", "items");
        }
        if (type.depth() == 2 && type.innermost().isInteger()) {
            keys.add("graph");
        }
        if (type.depth() == 1 && type.innermost().isInteger()) {
            keys.add("parents");
        }
        if (type.isContainer()) {
            keys.add("columns");
        }
        if (innermost == ValueType.Kind.STRING) {
            keys.add("pattern");
        }
        keys.add("oneOf");
        return keys;
    }

    private Shape shape(Json json, ValueType type) {
        json.withKeys(keysOf(type));
        Set<Shape.Trait> traits = EnumSet.noneOf(Shape.Trait.class);
        for (Shape.Trait trait : Shape.Trait.values()) {
            if (json.flag(trait.key(), false)) {
                traits.add(trait);
            }
        }
        Range lengths = new Range(0, Integer.MAX_VALUE);
        if (json.has("length") && (json.has("minLength") || json.has("maxLength"))) {
            throw json.get("length").fault("give either this, or \"minLength\" and \"maxLength\"");
        }
        Shape.Span length = json.has("length")
                ? span(json, "length", "length", lengths)
                : span(json, "minLength", "maxLength", lengths);
        if (type.equals(others.get(own))
                && length.limits().anyMatch(limit -> limit.expression().names().contains(own))) {
            throw json.fault("the length of " + own + " cannot depend on itself");
        }
        boolean narrow = type.innermost().kind() == ValueType.Kind.INT
                || type.innermost().isNode();
        return new Shape(
                length,
                span(json, "min", "max", narrow ? new Range(Integer.MIN_VALUE, Integer.MAX_VALUE) : Range.ANY),
                json.has("alphabet") ? alphabet(json.get("alphabet")) : "",
                traits,
                json.has("items") ? shape(json.get("items"), type.element()) : null,
                json.has("graph") ? graph(json.get("graph")) : null,
                json.items("columns").stream()
                        .map(column -> shape(column, type.element()))
                        .toList(),
                json.items("oneOf").stream()
                        .map(choice -> TypedValues.read(
                                choice,
                                type.innermost().isNode() ? type.innermost().element() : type.innermost()))
                        .toList(),
                json.has("pattern") ? pattern(json.get("pattern")) : null);
    }

    private static String alphabet(Json json) {
        String spelled = json.text();
        return read(json, () -> Alphabets.expanded(spelled));
    }

    private static TextPattern pattern(Json json) {
        String text = json.text();
        return read(json, () -> new TextPattern(text));
    }

    private Shape.Span span(Json json, String minKey, String maxKey, Range fits) {
        BoundEnd min = json.has(minKey) ? limit(json.get(minKey), fits) : null;
        Range above = new Range(min != null && min.isConstant() ? min.in(Map.of()) : fits.min(), fits.max());
        return new Shape.Span(min, json.has(maxKey) ? limit(json.get(maxKey), above) : null);
    }

    private BoundEnd limit(Json json, Range fits) {
        if (!json.isText()) {
            return BoundEnd.of(json.integer(fits.min(), fits.max()));
        }
        String text = json.text();
        Expression limit = read(json, () -> {
            Expression formula = Expression.parse(text);
            new Typing(others).requireNumber(formula);
            return formula;
        });
        Expression beyondLengths = limit.rewritten(part -> part instanceof Expression.Length ? Expression.of(0) : part);
        if (beyondLengths.names().contains(own)) {
            throw json.fault("a limit on " + own + " cannot depend on its own numbers. State that under \"rules\"");
        }
        return new BoundEnd(limit);
    }

    private Graph graph(Json json) {
        json.withKeys("kind", "nodes", "first", "minWeight", "maxWeight");
        Range weights = null;
        if (json.has("minWeight") || json.has("maxWeight")) {
            long least = json.get("minWeight").integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
            weights = new Range(least, json.get("maxWeight").integer(least, Integer.MAX_VALUE));
        }
        return new Graph(
                json.get("kind").constant(Graph.Kind.values()),
                limit(json.get("nodes"), new Range(1, Integer.MAX_VALUE)),
                json.has("first") ? (int) json.get("first").integer(0, 1) : 0,
                weights);
    }

    /** With {@code true}, a kind goes to the group of its name, or else to the first, the middle or the last. */
    private static Map<String, List<Shapes.Scale>> generated(Json json, List<Group> groups) {
        List<String> scoring = groups.stream().skip(1).map(Group::name).toList();
        Map<String, List<Shapes.Scale>> generated = new LinkedHashMap<>();
        if (json.isObject()) {
            json.withKeys(scoring)
                    .members()
                    .forEach((group, scales) -> generated.put(
                            group,
                            scales.items().stream()
                                    .map(scale -> scale.constant(Shapes.Scale.values()))
                                    .toList()));
        } else if (json.bool() && !scoring.isEmpty()) {
            int last = scoring.size() - 1;
            for (Shapes.Scale scale : Shapes.Scale.values()) {
                int place = switch (scale) {
                    case SMALL -> 0;
                    case EDGES -> last / 2;
                    case MIDDLE, LARGE -> last;
                };
                generated
                        .computeIfAbsent(
                                scoring.contains(scale.code()) ? scale.code() : scoring.get(place),
                                group -> new ArrayList<>())
                        .add(scale);
            }
        }
        return generated;
    }

    /** A guessed bound could make inputs that the statement does not allow. */
    private static void requireEnough(Json key, Signature signature, Shapes shapes) {
        if (signature.equals(Signature.PROGRAM)) {
            throw key.fault(
                    "inputs are made from a signature's types, and a program has none. List them in inputs/, or write Cases.java");
        }
        List<String> lacking = new ArrayList<>();
        if (signature.isClass() && shapes.of(CALLS).length().max() == null) {
            lacking.add("calls.maxLength");
        }
        signature
                .declaredParameters()
                .forEach(parameter ->
                        findLacking(parameter.name(), parameter.type(), shapes.of(parameter.name()), false, lacking));
        if (!lacking.isEmpty()) {
            throw key.fault("to make inputs, \"bounds\" needs "
                    + Notation.listed(lacking.stream().distinct().toList(), "and"));
        }
    }

    private static void findLacking(String path, ValueType type, Shape shape, boolean sized, List<String> lacking) {
        Graph graph = shape.graph();
        if (type.hasLength()
                && !sized
                && shape.length().max() == null
                && (type.isContainer() || shape.choices().isEmpty())
                && (graph == null || graph.kind() != Graph.Kind.TREE)) {
            lacking.add(path + ".maxLength");
        }
        if (!shape.columns().isEmpty()) {
            for (int place = 0; place < shape.columns().size(); place++) {
                findLacking(path + ".columns[" + place + "]", type.element(), shape.inner(place), false, lacking);
            }
        } else if (type.isContainer() && graph == null && !shape.has(Shape.Trait.PARENTS)) {
            findLacking(
                    type.element().hasLength() ? path + ".items" : path,
                    type.element(),
                    shape.inner(),
                    shape.has(Shape.Trait.SQUARE),
                    lacking);
        } else if (hasNumbers(type) && !type.isContainer() && shape.choices().isEmpty()) {
            String owner = path.replace(".items", "");
            lacking.addAll(shape.value().min() == null ? List.of(owner + ".min") : List.of());
            lacking.addAll(shape.value().max() == null ? List.of(owner + ".max") : List.of());
        }
    }

    /** Whether {@code min} and {@code max} mean anything for it. */
    public static boolean hasNumbers(ValueType type) {
        ValueType inside = type.innermost();
        return inside.isInteger()
                || inside.kind() == ValueType.Kind.DOUBLE
                || (inside.isNode() && inside.kind() != ValueType.Kind.GRAPH_NODE);
    }

    /** What holds whatever the other arguments are. */
    static List<Bounds> widest(Signature signature, Shapes shapes) {
        List<Bounds> bounds = new ArrayList<>();
        for (Signature.Parameter parameter : signature.parameters()) {
            Shape shape = shapes.of(parameter.name());
            bounds.add(new Bounds(widest(shape.length(), shapes), widest(shape.value(), shapes)));
        }
        return bounds;
    }

    private static Range widest(Shape.Span span, Shapes shapes) {
        BoundEnd min = span.min();
        BoundEnd max = span.max();
        return new Range(
                min == null ? Long.MIN_VALUE : widest(min, shapes).min(),
                max == null ? Long.MAX_VALUE : widest(max, shapes).max());
    }

    private static Range widest(BoundEnd limit, Shapes shapes) {
        if (limit.isConstant()) {
            return new Range(limit.in(Map.of()), limit.in(Map.of()));
        }
        return limit.expression()
                .range(place -> place instanceof Expression.Name name
                        ? widest(shapes.of(name.name()).value(), shapes)
                        : place instanceof Expression.Length length && length.list() instanceof Expression.Name list
                                ? widest(shapes.of(list.name()).length(), shapes)
                                : Range.ANY);
    }
}
