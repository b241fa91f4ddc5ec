package judge.engine.model.bounds;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import judge.engine.model.Signature;
import judge.engine.model.Value;

/** Works out formulas whose types {@link Typing} has checked. It knows the arguments, and any indexes, by name. */
public final class Evaluation {
    private static final String LENGTH = ".length";

    private final Map<String, Value> known;

    /** Counting a tree's nodes takes a pass over it, and a rule may ask at each item. */
    private final IdentityHashMap<Value, Value> lengths = new IdentityHashMap<>(2);

    public Evaluation(Map<String, Value> known) {
        this.known = known;
    }

    /** A constructor's arguments with their lengths, which each of thousands of calls may be bounded by. */
    public static Map<String, Value> measured(Signature type, Map<String, Value> constructed) {
        Map<String, Value> known = new HashMap<>(constructed);
        constructed.forEach((name, value) -> {
            boolean isHidden = type.members().stream()
                    .skip(1)
                    .anyMatch(method -> method.parameterNames().contains(name));
            if (value instanceof Value.Seq && !isHidden) {
                known.put(name + LENGTH, new Value.Int(Shape.lengthOf(value)));
            }
        });
        return known;
    }

    public Map<String, Value> known() {
        return known;
    }

    /** Empty where it names an item that is not there. */
    public Optional<Value> of(Expression expression) {
        try {
            return Optional.of(value(expression));
        } catch (NoSuchItem e) {
            return Optional.empty();
        }
    }

    /** A rule says nothing of items that are not there. */
    public boolean holds(Expression rule) {
        return of(rule).map(Value::asBoolean).orElse(true);
    }

    private static final class NoSuchItem extends RuntimeException {
        private static final long serialVersionUID = 1;

        NoSuchItem() {
            super(null, null, false, false);
        }
    }

    private Value value(Expression expression) {
        if (expression instanceof Expression.Name name) {
            return requireNonNull(known.get(name.name()));
        }
        if (expression instanceof Expression.Literal literal) {
            return literal.value();
        }
        if (expression instanceof Expression.Call call) {
            return value(call);
        }
        Expression whole =
                expression instanceof Expression.Item item ? item.list() : ((Expression.Length) expression).list();
        if (!expression.isSpread()) {
            Value measured = expression instanceof Expression.Length && whole instanceof Expression.Name name
                    ? known.get(name.name() + LENGTH)
                    : null;
            return measured != null ? measured : part(value(whole), expression);
        }
        List<Value> spread = new ArrayList<>();
        for (Value one : whole.isSpread() ? value(whole).items() : List.of(value(whole))) {
            spread.addAll(
                    expression instanceof Expression.Item item && item.index().equals(Expression.EVERY)
                            ? items(one)
                            : List.of(part(one, expression)));
        }
        return new Value.Seq(spread);
    }

    private Value part(Value whole, Expression part) {
        if (!(part instanceof Expression.Item item)) {
            return places(whole) < 100
                    ? new Value.Int(Shape.lengthOf(whole))
                    : lengths.computeIfAbsent(whole, list -> new Value.Int(Shape.lengthOf(list)));
        }
        long index = Arithmetic.whole(value(item.index()));
        if (index < 0
                || index >= places(whole)
                || (whole instanceof Value.Seq && whole.at((int) index) instanceof Value.Null)) {
            throw new NoSuchItem();
        }
        return whole instanceof Value.Text text
                ? new Value.Text(text.value().substring((int) index, (int) index + 1))
                : whole.at((int) index);
    }

    static int places(Value whole) {
        return whole instanceof Value.Text text
                ? text.value().length()
                : whole.items().size();
    }

    /** A string's characters, a list's items, or a tree's values. */
    private static List<Value> items(Value whole) {
        return whole instanceof Value.Text text
                ? text.value()
                        .chars()
                        .mapToObj(one -> Value.of(Character.toString(one)))
                        .toList()
                : whole.items().stream()
                        .filter(item -> !(item instanceof Value.Null))
                        .toList();
    }

    private Value value(Expression.Call call) {
        String function = call.function();
        Value first = value(call.first());
        return switch (function) {
            case "&&" -> first.asBoolean() ? value(call.second()) : first;
            case "||" -> first.asBoolean() ? first : value(call.second());
            case "!" -> new Value.Bool(!first.asBoolean());
            case "<", "<=", ">", ">=", "==", "!=" -> {
                int order = Arithmetic.compare(first, value(call.second()));
                yield new Value.Bool(
                        order == 0
                                ? function.endsWith("=") && !function.equals("!=")
                                : function.equals("!=") || function.startsWith(order < 0 ? "<" : ">"));
            }
            case "+", "-", "*", "/", "%", "^" -> Arithmetic.apply(function, first, value(call.second()));
            case "abs" -> Arithmetic.apply("max", first, Arithmetic.apply("-", new Value.Int(0), first));
            case "[]" ->
                new Value.Seq(call.arguments().stream().map(this::value).toList());
            case "min", "max" ->
                (call.arguments().size() == 1
                                ? items(first).stream()
                                : call.arguments().stream().map(this::value))
                        .reduce((a, b) -> Arithmetic.apply(function, a, b))
                        .orElseThrow(NoSuchItem::new);
            default -> ofList(call, items(first));
        };
    }

    private Value ofList(Expression.Call call, List<Value> items) {
        return switch (call.function()) {
            case "sum" -> items.stream().reduce(new Value.Int(0), (a, b) -> Arithmetic.apply("+", a, b));
            case "count" -> new Value.Int(Collections.frequency(items, value(call.second())));
            case "unique" -> new Value.Seq(items.stream().distinct().toList());
            case "distinct" -> new Value.Bool(new HashSet<>(items).size() == items.size());
            case "sorted" -> new Value.Bool(items.equals(sorted(items)));
            case "subset" -> new Value.Bool(new HashSet<>(items(value(call.second()))).containsAll(items));
            case "permutes" -> new Value.Bool(sorted(items).equals(sorted(items(value(call.second())))));
            default -> throw new IllegalArgumentException(call.function());
        };
    }

    private static List<Value> sorted(List<Value> items) {
        return items.stream().sorted(Value::order).toList();
    }
}
