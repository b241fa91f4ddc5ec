package judge.engine.problem.inputs;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import judge.engine.model.Value;
import judge.engine.model.bounds.Evaluation;
import judge.engine.model.bounds.Expression;
import judge.engine.model.bounds.Rule;
import judge.engine.model.bounds.Shape;
import org.jspecify.annotations.Nullable;

/** Changes an input as little as it can to make it keep its rules. It may fail, so the result is still to be checked. */
final class Mending {
    private static final int TRIES = 16;

    private final MutableInput input;
    private final InputRandom drawing;

    Mending(MutableInput input) {
        this.input = input;
        this.drawing = input.drawing();
    }

    /** Mending one rule may break another, so they are gone through twice. */
    void keepRules() {
        keepTraits();
        for (int round = 0; round < 2 && !input.rules().stream().allMatch(rule -> rule.holds(input.known())); round++) {
            for (Rule rule : input.rules()) {
                if (!rule.holds(input.known(), at -> mend(rule.expression(), at))) {
                    return;
                }
            }
            keepTraits();
        }
    }

    private void keepTraits() {
        Evaluation at = new Evaluation(input.known());
        input.parameters().stream()
                .filter(parameter -> !parameter.shape().isPlain() || hasTraits(parameter.shape()))
                .forEach(parameter -> parameter.walk(place -> {
                    if (place.isList() && !place.shape().has(Shape.Trait.SEARCH_TREE)) {
                        if (place.shape().has(Shape.Trait.DISTINCT)) {
                            makeDistinct(place.items(), at);
                        }
                        DrawnValues.ordered(place.get().items(), place.shape());
                    }
                }));
    }

    private static boolean hasTraits(@Nullable Shape shape) {
        return shape != null && (!shape.traits().isEmpty() || hasTraits(shape.items()));
    }

    private boolean mend(Expression rule, Evaluation at) {
        if (!(rule instanceof Expression.Call call)) {
            return false;
        }
        List<MutableInput.Place> items =
                List.of("sorted", "distinct", "subset", "permutes").contains(call.function())
                        ? itemsOf(call.first(), at)
                        : List.of();
        switch (call.function()) {
            case "&&" ->
                call.arguments().stream().filter(part -> !at.holds(part)).forEach(part -> mend(part, at));
            case "sorted" ->
                setAll(
                        items,
                        items.stream()
                                .map(MutableInput.Place::get)
                                .sorted(Value::order)
                                .toList());
            case "distinct" -> makeDistinct(items, at);
            case "subset", "permutes" -> takeFrom(items, call, at);
            default -> {
                if (call.arguments().stream().noneMatch(side -> adjustsTotal(call, side, at))) {
                    nudge(call, at);
                }
            }
        }
        return at.holds(rule);
    }

    private List<MutableInput.Place> itemsOf(Expression list, Evaluation at) {
        if (list instanceof Expression.Call listed) {
            return listed.arguments().stream()
                    .flatMap(item -> input.places(item, at).stream())
                    .toList();
        }
        List<MutableInput.Place> places = input.places(list, at);
        return list.isSpread()
                ? places
                : places.stream()
                        .filter(MutableInput.Place::isList)
                        .flatMap(place -> place.items().stream())
                        .toList();
    }

    private static void setAll(List<MutableInput.Place> places, List<Value> values) {
        for (int i = 0; i < Math.min(places.size(), values.size()); i++) {
            places.get(i).set(values.get(i));
        }
    }

    private static Atoms atoms(MutableInput.Place place, Evaluation at) {
        return new Atoms(place.type(), place.shape(), at);
    }

    /** A repeat becomes the next number that is free. Of a row that is repeated, one item is drawn again. */
    private void makeDistinct(List<MutableInput.Place> places, Evaluation at) {
        Set<String> seen = new HashSet<>();
        long next = Long.MIN_VALUE;
        for (MutableInput.Place place : places) {
            for (int tries = 0; !seen.add(place.get().notation()); tries++) {
                List<MutableInput.Place> leaves = place.leaves();
                if (leaves.isEmpty() || tries > (place.isList() ? TRIES : places.size())) {
                    return;
                }
                MutableInput.Place leaf = drawing.oneOf(leaves);
                Atoms atoms = atoms(leaf, at);
                next = place.isList()
                        ? drawing.near(atoms.range(), (long) places.size() << tries)
                        : next == Long.MIN_VALUE
                                ? atoms.numberOf(leaf.get())
                                : next < atoms.range().max()
                                        ? next + 1
                                        : atoms.range().clamp(atoms.range().max() - 2L * places.size());
                leaf.set(atoms.near(next, drawing));
            }
        }
    }

    private void takeFrom(List<MutableInput.Place> places, Expression.Call rule, Evaluation at) {
        List<Value> others = new ArrayList<>(at.of(new Expression.Item(rule.second(), Expression.EVERY))
                .filter(unused -> !rule.second().isSpread())
                .or(() -> at.of(rule.second()))
                .map(Value::items)
                .orElse(List.of()));
        drawing.shuffle(others);
        Set<Value> allowed = rule.function().equals("subset") ? new HashSet<>(others) : Set.of();
        for (int i = 0; i < places.size() && !others.isEmpty(); i++) {
            if (!allowed.contains(places.get(i).get())) {
                places.get(i).set(MutableInput.copy(others.get(i % others.size())));
            }
        }
    }

    /** For a rule that holds a sum or a count against something else. */
    private boolean adjustsTotal(Expression.Call rule, Expression side, Evaluation at) {
        if (!(side instanceof Expression.Call total)
                || !List.of("sum", "count").contains(total.function())
                || rule.arguments().size() != 2
                || !(at.of(side.equals(rule.first()) ? rule.second() : rule.first())
                                .orElse(Value.NULL)
                        instanceof Value.Int limit)) {
            return false;
        }
        long goal = LongStream.of(limit.value(), limit.value() - 1, limit.value() + 1)
                .filter(one -> at.holds(rule.rewritten(part -> part.equals(side) ? Expression.of(one) : part)))
                .findFirst()
                .orElse(0);
        List<MutableInput.Place> places = new ArrayList<>(itemsOf(total.first(), at));
        places.removeIf(MutableInput.Place::isList);
        drawing.shuffle(places);
        if (total.function().equals("count")) {
            at.of(total.second()).ifPresent(counted -> setCount(places, counted, goal, at));
        } else if (at.of(total).orElse(Value.NULL) instanceof Value.Int sum) {
            setSum(places, sum.value(), goal, at);
        }
        return true;
    }

    private void setCount(List<MutableInput.Place> places, Value counted, long goal, Evaluation at) {
        long count =
                places.stream().filter(place -> place.get().equals(counted)).count();
        for (MutableInput.Place place : places) {
            if (count < goal && !place.get().equals(counted)) {
                place.set(counted);
                count++;
            } else if (count > goal && place.get().equals(counted)) {
                Atoms atoms = atoms(place, at);
                long own = atoms.numberOf(counted);
                long other = drawing.between(atoms.range().min(), atoms.range().max() - 1);
                place.set(atoms.near(other < own ? other : other + 1, drawing));
                count--;
            }
        }
    }

    /** First all in proportion, which keeps their shape, and then one by one. */
    private void setSum(List<MutableInput.Place> places, long sum, long goal, Evaluation at) {
        long now = sum;
        for (boolean inProportion : List.of(true, false)) {
            for (MutableInput.Place place : places) {
                if (place.get() instanceof Value.Int old
                        && place.shape().choices().isEmpty()) {
                    long changed = atoms(place, at)
                            .range()
                            .clamp(
                                    inProportion
                                            ? (long) ((double) old.value()
                                                    * (double) goal
                                                    / (double) (sum == 0 ? 1 : sum))
                                            : old.value() + goal - now);
                    place.set(new Value.Int(changed));
                    now += changed - old.value();
                }
            }
        }
    }

    /** Swaps the two things that a rule compares, or tries other values for what it names. */
    private void nudge(Expression.Call rule, Evaluation at) {
        List<MutableInput.Place> named = named(rule, at);
        if (named.size() == 2
                && named.get(0).type().equals(named.get(1).type())
                && tries(
                        rule,
                        at,
                        named,
                        List.of(named.get(1).get(), named.get(0).get()))) {
            return;
        }
        List<MutableInput.Place> free = named.stream().anyMatch(MutableInput.Place::isFree)
                ? named.stream().filter(MutableInput.Place::isFree).toList()
                : named;
        for (int tries = 0; tries < TRIES && !free.isEmpty(); tries++) {
            MutableInput.Place place = drawing.oneOf(free);
            Atoms atoms = atoms(place, at);
            long own = atoms.numberOf(place.get());
            long side = atoms.numberOf(at.of(drawing.oneOf(rule.arguments())).orElse(Value.NULL));
            long number = switch (tries % 4) {
                case 0 -> side + (rule.function().equals("==") ? 0 : drawing.between(-2, 2));
                case 1 -> own + drawing.between(-1, 1);
                case 2 -> drawing.between(Math.min(own, side), atoms.range().max());
                default -> drawing.ofAnyMagnitude(atoms.range());
            };
            if (tries(rule, at, List.of(place), List.of(atoms.near(number, drawing)))) {
                return;
            }
        }
    }

    private List<MutableInput.Place> named(Expression part, Evaluation at) {
        if (part instanceof Expression.Call call) {
            return call.arguments().stream()
                    .flatMap(argument -> named(argument, at).stream())
                    .toList();
        }
        return input.places(part, at).stream()
                .flatMap(place -> place.leaves().stream())
                .filter(place -> !(place.get() instanceof Value.Null))
                .toList();
    }

    /** Puts back what was there unless the rule then holds. */
    private static boolean tries(Expression rule, Evaluation at, List<MutableInput.Place> places, List<Value> values) {
        List<Value> before = places.stream().map(MutableInput.Place::get).toList();
        setAll(places, values);
        boolean mended = at.holds(rule)
                && places.stream().allMatch(place -> {
                    Atoms atoms = atoms(place, at);
                    return atoms.range().contains(atoms.numberOf(place.get()));
                });
        if (!mended) {
            setAll(places, before);
        }
        return mended;
    }
}
