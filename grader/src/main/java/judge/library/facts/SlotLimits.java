package judge.library.facts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.model.Range;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.bounds.Expression;
import judge.engine.model.bounds.Typing;

/** Works out from comparisons the least and the most of each slot, and which of them can be a limit in {@code bounds}. */
final class SlotLimits {
    private static final int ROUNDS = 6;

    private final Typing typing;
    private final Set<String> rectangular;
    private final List<AtMost> comparisons = new ArrayList<>();
    private final Map<Slot, Range> ranges = new LinkedHashMap<>();
    private final Map<Slot, List<Expression>> least = new HashMap<>();
    private final Map<Slot, List<Expression>> most = new HashMap<>();
    private final Map<String, Set<String>> needs = new HashMap<>();

    /** One of the two halves of an equality, or any other comparison of whole numbers. */
    private record AtMost(Expression low, Expression high, Expression rule) {}

    /** {@code slot <= limit} if it is an upper one. */
    private record Limit(Slot slot, boolean isUpper, Expression limit) {}

    /** {@code rectangular} are the parameters whose rows are all as long as the first. */
    SlotLimits(Typing typing, Set<String> rectangular) {
        this.typing = typing;
        this.rectangular = rectangular;
    }

    /** Returns the rules that are more than limits. A limit on an edge's weight is constant, so any other stays a rule. */
    List<Expression> absorb(List<Expression> rules, Set<String> graphs) {
        rules.forEach(this::add);
        for (int round = 0; round < ROUNDS; round++) {
            for (AtMost comparison : comparisons) {
                narrow(
                        comparison.low(),
                        new Range(Long.MIN_VALUE, range(comparison.high()).max()));
                narrow(comparison.high(), new Range(range(comparison.low()).min(), Long.MAX_VALUE));
            }
        }
        Set<Expression> left = new LinkedHashSet<>(rules);
        comparisons.stream()
                .map(AtMost::rule)
                .filter(rule ->
                        !(isOfReals(rule) && ((Expression.Call) rule).function().length() == 1))
                .forEach(left::remove);
        comparisons.stream()
                .sorted(Comparator.comparing((AtMost one) -> !isEquality(one.rule()))
                        .thenComparing(one -> typing.indexes(one.rule()).isEmpty()))
                .filter(one -> !isAbsorbed(one, graphs))
                .forEach(one -> left.add(one.rule()));
        return List.copyOf(left);
    }

    private static boolean isEquality(Expression rule) {
        return ((Expression.Call) rule).function().equals("==");
    }

    private void add(Expression rule) {
        if (!(rule instanceof Expression.Call call)
                || !call.function().matches("[<>]=?|==")
                || !isWhole(call.first())
                || !isWhole(call.second())) {
            return;
        }
        boolean rising = !call.function().startsWith(">");
        Expression low = rising ? call.first() : call.second();
        Expression high = rising ? call.second() : call.first();
        boolean strict = !call.function().endsWith("=") && !isOfReals(rule);
        comparisons.add(
                strict && low instanceof Expression.Literal
                        ? new AtMost(plus(low, 1), high, rule)
                        : new AtMost(low, plus(high, strict ? -1 : 0), rule));
        if (isEquality(rule)) {
            comparisons.add(new AtMost(high, low, rule));
        }
    }

    /** A limit on a double takes in its end, so a strict one stays a rule too. */
    private boolean isOfReals(Expression rule) {
        return rule.parts().stream()
                .anyMatch(side -> typing.typeWithIndexes(side).kind() == ValueType.Kind.DOUBLE);
    }

    private boolean isWhole(Expression side) {
        if (!side.names().stream()
                .allMatch(name ->
                        typing.types().containsKey(name) || typing.indexes(side).containsKey(name))) {
            return false;
        }
        return side instanceof Expression.Literal literal
                ? literal.value() instanceof Value.Int
                : side instanceof Expression.Call call
                        ? !call.function().matches("\\[]|unique")
                        : typing.typeWithIndexes(side).isInteger()
                                || (typing.typeWithIndexes(side).kind() == ValueType.Kind.DOUBLE
                                        && slot(side).isPresent());
    }

    static Expression plus(Expression expression, long number) {
        if (expression instanceof Expression.Literal literal) {
            return Expression.of(literal.value().asLong() + number);
        }
        if (expression instanceof Expression.Call call
                && call.function().matches("[-+]")
                && call.second() instanceof Expression.Literal literal
                && literal.value() instanceof Value.Int added) {
            return plus(call.first(), number + (call.function().equals("+") ? added.value() : -added.value()));
        }
        return number == 0
                ? expression
                : Expression.call(number > 0 ? "+" : "-", expression, Expression.of(Math.abs(number)));
    }

    /** A column counts only in a row of a fixed length. In a rectangle, the first row's length stands for each row's. */
    Optional<Slot> slot(Expression expression) {
        return Slot.of(expression, typing.types().keySet())
                .map(slot ->
                        slot.isLength() && slot.steps().equals(List.of(0)) && rectangular.contains(slot.parameter())
                                ? slot.anyColumn()
                                : slot)
                .filter(slot -> slot.steps().stream()
                                .limit(Math.max(0, slot.steps().size() - 1))
                                .allMatch(step -> step == Slot.ALL)
                        && (!slot.isColumn() || isFixed(range(slot.parent().length()))));
    }

    static boolean isFixed(Range length) {
        return length.min() == length.max() && length.max() < 10;
    }

    Range range(Slot slot) {
        Range own = ranges.getOrDefault(slot, slot.isLength() ? new Range(0, Long.MAX_VALUE) : Range.ANY);
        return slot.isColumn() ? within(own, range(slot.anyColumn())) : own;
    }

    private static Range within(Range one, Range other) {
        long from = Math.max(one.min(), other.min());
        long to = Math.min(one.max(), other.max());
        return new Range(from, to);
    }

    private Range range(Expression expression) {
        return expression.range(place -> slot(place).map(this::range).orElse(Range.ANY));
    }

    private void narrow(Expression expression, Range allowed) {
        if (!(expression instanceof Expression.Call call)) {
            slot(expression).ifPresent(slot -> ranges.put(slot, within(range(slot), allowed)));
        } else if (call.function().equals("sum") && range(call.first()).min() >= 0) {
            narrow(call.first(), new Range(Long.MIN_VALUE, allowed.max()));
        } else if (call.function().equals("abs")) {
            narrow(
                    call.first(),
                    new Range(allowed.max() == Long.MAX_VALUE ? Long.MIN_VALUE : -allowed.max(), allowed.max()));
        } else {
            for (Expression part : call.arguments()) {
                if (allowed.max() < Long.MAX_VALUE) {
                    solved(call, part, Expression.of(allowed.max()), true)
                            .ifPresent(limit -> narrow(
                                    part, new Range(Long.MIN_VALUE, range(limit).max())));
                }
                if (allowed.min() > Long.MIN_VALUE) {
                    solved(call, part, Expression.of(allowed.min()), false)
                            .ifPresent(
                                    limit -> narrow(part, new Range(range(limit).min(), Long.MAX_VALUE)));
                }
                if (call.function().equals("*")
                        && allowed.min() > 0
                        && call.arguments().stream()
                                .allMatch(factor -> range(factor).min() >= 0)) {
                    narrow(part, new Range(1, Long.MAX_VALUE));
                }
            }
        }
    }

    /** The limit on one operand that a limit on the whole gives. */
    private Optional<Expression> solved(Expression.Call whole, Expression part, Expression limit, boolean isUpper) {
        if (whole.arguments().size() != 2 || whole.first().equals(whole.second())) {
            return Optional.empty();
        }
        boolean isFirst = part.equals(whole.first());
        Expression other = isFirst ? whole.second() : whole.first();
        Long number = other instanceof Expression.Literal literal && literal.value() instanceof Value.Int known
                ? known.value()
                : null;
        return Optional.ofNullable(
                switch (whole.function()) {
                    case "+" -> number != null ? plus(limit, -number) : Expression.call("-", limit, other);
                    case "-" ->
                        !isFirst ? null : number != null ? plus(limit, number) : Expression.call("+", limit, other);
                    case "*" -> isUpper && range(other).min() > 0 ? Expression.call("/", limit, other) : null;
                    case "/" ->
                        isFirst && number != null && number > 0
                                ? plus(Expression.call("*", limit, other), isUpper ? number - 1 : 0)
                                : null;
                    default -> null;
                });
    }

    private Stream<Limit> limits(Expression side, Expression limit, boolean isUpper) {
        return side instanceof Expression.Call call
                ? call.arguments().stream()
                        .flatMap(part -> solved(call, part, limit, isUpper).stream()
                                .flatMap(inner -> limits(part, inner, isUpper)))
                : slot(side).stream().map(slot -> new Limit(slot, isUpper, limit));
    }

    /** What depends on something else is rather an item than a number, rather a number than a length, and rather later than earlier. */
    private boolean isAbsorbed(AtMost comparison, Set<String> graphs) {
        if (range(comparison.low()).max() <= range(comparison.high()).min()) {
            return true;
        }
        List<String> order = List.copyOf(typing.types().keySet());
        Optional<Limit> best = Stream.concat(
                        limits(comparison.low(), comparison.high(), true),
                        limits(comparison.high(), comparison.low(), false))
                .filter(limit -> canBeDrawn(limit)
                        && !(graphs.contains(limit.slot().parameter())
                                && limit.slot().steps().equals(List.of(Slot.ALL, 2))))
                .max(Comparator.comparingInt(
                                (Limit limit) -> limit.slot().steps().size())
                        .thenComparing(limit -> limit.slot().isLength() == isEquality(comparison.rule()))
                        .thenComparingInt(limit -> order.indexOf(limit.slot().parameter())));
        best.ifPresent(limit -> {
            (limit.isUpper() ? most : least)
                    .computeIfAbsent(limit.slot(), unused -> new ArrayList<>())
                    .add(limit.limit());
            limit.limit().names().stream()
                    .filter(name -> !name.equals(limit.slot().parameter()))
                    .forEach(needs.computeIfAbsent(limit.slot().parameter(), unused -> new HashSet<>())::add);
        });
        return best.isPresent();
    }

    private boolean canBeDrawn(Limit limit) {
        Slot slot = limit.slot();
        boolean knownInTime = limit.limit()
                .inside()
                .allMatch(part -> !(part instanceof Expression.Length length)
                        || !length.names().contains(slot.parameter())
                        || slot(length)
                                .filter(own -> own.steps().size() < slot.steps().size())
                                .isPresent());
        Set<String> beyondLengths = limit.limit()
                .rewritten(part -> part instanceof Expression.Length ? Expression.of(0) : part)
                .names();
        boolean isCostly = !slot.steps().isEmpty()
                && limit.limit()
                        .inside()
                        .anyMatch(part -> part instanceof Expression.Call call
                                && call.arguments().size() == 1);
        return knownInTime
                && !isCostly
                && !beyondLengths.contains(slot.parameter())
                && limit.limit().names().stream()
                        .allMatch(name -> typing.types().containsKey(name)
                                && (name.equals(slot.parameter()) || !dependsOn(name, slot.parameter())));
    }

    private boolean dependsOn(String parameter, String other) {
        return needs.getOrDefault(parameter, Set.of()).stream()
                .anyMatch(name -> name.equals(other) || dependsOn(name, other));
    }

    /** All that is known of one end of a slot, as one formula; empty if nothing is. */
    Optional<Expression> end(Slot slot, boolean isUpper) {
        Map<Slot, List<Expression>> stated = isUpper ? most : least;
        List<Expression> limits = Stream.of(slot, slot.anyColumn())
                .flatMap(one -> stated.getOrDefault(one, List.of()).stream())
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
        long constant = isUpper ? range(slot).max() : range(slot).min();
        boolean isImplied = constant == (isUpper ? Long.MAX_VALUE : Long.MIN_VALUE)
                || limits.stream()
                        .anyMatch(limit -> isUpper
                                ? range(limit).max() <= constant
                                : range(limit).min() >= constant);
        if (!isImplied) {
            limits.add(0, Expression.of(constant));
        }
        return limits.size() < 2
                ? limits.stream().findFirst()
                : Optional.of(new Expression.Call(isUpper ? "min" : "max", limits));
    }

    Set<Slot> slots() {
        return ranges.keySet();
    }
}
