package judge.engine.model.bounds;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.ValueType;

/**
 * Checks that a formula means something for a method's parameters.
 *
 * @param types of the parameters, by name
 */
public record Typing(Map<String, ValueType> types) {
    private static final ValueType NUMBER = ValueType.parse("long");
    private static final ValueType TRUTH = ValueType.parse("boolean");

    public static Typing of(List<Signature.Parameter> parameters) {
        Map<String, ValueType> types = new LinkedHashMap<>();
        parameters.forEach(parameter -> types.put(parameter.name(), parameter.type()));
        return new Typing(types);
    }

    /** The names in it that are no parameter, each with the list whose indexes it runs over, the outermost first. */
    public Map<String, Expression> indexes(Expression expression) {
        Map<String, Expression> indexes = new LinkedHashMap<>();
        expression.inside().forEach(part -> {
            if (part instanceof Expression.Item item
                    && item.index() instanceof Expression.Name index
                    && !index.equals(Expression.EVERY)
                    && !types.containsKey(index.name())) {
                indexes.putIfAbsent(index.name(), item.list());
            }
        });
        return indexes;
    }

    public Rule rule(Expression expression) {
        Map<String, Expression> indexes = indexes(expression);
        require(
                typeWithIndexes(expression).equals(TRUTH)
                        && indexes.values().stream().noneMatch(Expression::isSpread),
                expression,
                "is not true or false");
        return new Rule(expression, indexes);
    }

    /** The names in it that are no parameter are taken for indexes. */
    public ValueType typeWithIndexes(Expression expression) {
        Map<String, ValueType> all = new HashMap<>(types);
        indexes(expression).keySet().forEach(index -> all.put(index, NUMBER));
        return new Typing(all).type(expression);
    }

    public void requireNumber(Expression expression) {
        require(isNumber(type(expression)), expression, "is not a number");
    }

    private static boolean isNumber(ValueType type) {
        return type.isInteger() || type.kind() == ValueType.Kind.DOUBLE;
    }

    private ValueType type(Expression expression) {
        if (expression instanceof Expression.Literal literal) {
            return literal.value() instanceof Value.Text ? ValueType.STRING : NUMBER;
        }
        if (expression instanceof Expression.Call call) {
            return type(call);
        }
        return expression.isSpread() ? new ValueType(ValueType.Kind.LIST, ofOne(expression)) : ofOne(expression);
    }

    private ValueType ofOne(Expression place) {
        if (place instanceof Expression.Name name) {
            require(
                    types.containsKey(name.name()),
                    place,
                    "is not a number or another parameter, as in n - 1 or nums.length");
            return requireNonNull(types.get(name.name()));
        }
        Expression list = place.parts().get(0);
        ValueType item = item(list.isSpread() ? ofOne(list) : type(list), list);
        if (place instanceof Expression.Item indexed && !indexed.index().equals(Expression.EVERY)) {
            requireNumber(indexed.index());
        }
        return place instanceof Expression.Length ? NUMBER : item;
    }

    private static ValueType item(ValueType type, Expression list) {
        require(type.hasLength(), list, "is not a list or a string");
        return type.kind() == ValueType.Kind.STRING ? ValueType.parse("char") : type.element();
    }

    private ValueType type(Expression.Call call) {
        List<ValueType> given = call.arguments().stream().map(this::type).toList();
        ValueType first = given.get(0);
        ValueType last = given.get(given.size() - 1);
        String function = ExpressionText.isComparison(call.function())
                ? "=="
                : ExpressionText.isArithmetic(call.function()) ? "+" : call.function();
        boolean fits = switch (function) {
            case "&&", "||", "!" -> given.stream().allMatch(TRUTH::equals);
            case "==", "[]" -> given.stream().allMatch(other -> alike(first, other));
            case "+" -> isNumber(first) && isNumber(last);
            case "abs" -> given.size() == 1 && isNumber(first);
            case "min", "max", "sum" ->
                given.size() == 1
                        ? isNumber(item(first, call.first()))
                        : !function.equals("sum") && given.stream().allMatch(Typing::isNumber);
            case "distinct", "sorted", "unique" -> given.size() == 1 && first.hasLength();
            case "count" -> given.size() == 2 && alike(item(first, call.first()), last);
            case "subset", "permutes" ->
                given.size() == 2 && alike(item(first, call.first()), item(last, call.second()));
            default ->
                throw new Refusal("there is no function '" + function
                        + "'. Use min, max, sum, abs, count, unique, distinct, sorted, subset or permutes");
        };
        require(fits, call, "is given something of the wrong kind");
        return switch (function) {
            case "[]" -> new ValueType(ValueType.Kind.LIST, first);
            case "unique" -> new ValueType(ValueType.Kind.LIST, item(first, call.first()));
            case "+", "abs", "min", "max", "sum", "count" -> NUMBER;
            default -> TRUTH;
        };
    }

    private static boolean alike(ValueType one, ValueType other) {
        if (one.isContainer() || one.isNode()) {
            return (other.isContainer() || other.isNode()) && alike(one.element(), other.element());
        }
        return !other.isContainer()
                && !other.isNode()
                && isNumber(one) == isNumber(other)
                && one.equals(TRUTH) == other.equals(TRUTH);
    }

    private static void require(boolean holds, Expression expression, String otherwise) {
        if (!holds) {
            throw new Refusal("'" + expression + "' " + otherwise);
        }
    }
}
