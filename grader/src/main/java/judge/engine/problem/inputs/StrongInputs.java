package judge.engine.problem.inputs;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import judge.engine.model.Range;
import judge.engine.model.Value;
import judge.engine.model.bounds.Expression;
import judge.engine.model.bounds.Rule;
import judge.engine.model.bounds.Shapes;
import judge.engine.problem.Problem;

/** Makes the inputs that plain draws miss: lists with a structure, at every size, and edits of other inputs. Each keeps the bounds. */
public final class StrongInputs {
    /** The most items in one argument. More would make a problem's cases slow to read, and tell no more. */
    public static final int MOST_ITEMS = 300_000;

    private static final List<Fill> FILLS = List.of(Fill.values());
    private static final List<InputRandom.Style> STYLES = List.of(
            InputRandom.Style.RISING,
            InputRandom.Style.ANYWHERE,
            InputRandom.Style.EXTREMES,
            InputRandom.Style.FALLING,
            InputRandom.Style.NEAR_ZERO);
    private static final double[] OUTER_SHARES = {0.5, 1, 0.5, 0.75, 0.5, 0.1};

    private final Problem problem;
    private final DrawnInputs plain;
    private final InputRandom chance;

    /** The sizes to try, the largest first. A number in a rule may be a limit on a total. */
    private final List<Long> rooms;

    /** The place in {@link #rooms} of the largest size that has given a legal input. */
    private int largestLegal = -1;

    public StrongInputs(Problem problem, long seed) {
        this.problem = problem;
        this.plain = new DrawnInputs(problem, seed);
        this.chance = new InputRandom(plain.random(), InputRandom.Style.ANYWHERE, 0, false, 1);
        Stream<Long> stated = problem.shapes().rules().stream()
                .flatMap(StrongInputs::limitsIn)
                .flatMap(limit -> Stream.of(limit, limit / 2));
        this.rooms = Stream.concat(Stream.of((long) MOST_ITEMS, 50_000L, 5000L, 500L, 50L), stated)
                .filter(room -> room <= MOST_ITEMS)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    /** As {@link DrawnInputs#next}, but half of them are filled again. */
    public Optional<List<Value>> next(Shapes.Scale scale, int number) {
        List<Value> drawn = plain.next(scale, number);
        if (problem.signature().isClass() || scale == Shapes.Scale.EDGES || chance.below(2) == 0) {
            return legal(drawn);
        }
        return changed(drawn, input -> {
                    new Refilling(input).fill(chance.oneOf(FILLS));
                    if (chance.below(2) == 0) {
                        setNumbers(input, chance.below(7));
                    }
                })
                .or(() -> legal(drawn));
    }

    /** As large as the bounds and {@code mostItems} allow. {@code number} counts them from 0, and the first are the most telling. */
    public Optional<List<Value>> large(int number, long mostItems) {
        return large(number, mostItems, input -> {
            new Refilling(input).fill(FILLS.get(number % FILLS.size()));
            setNumbers(input, number);
        });
    }

    /** A large input that is made like a small one, and so may have the same rare answer. */
    public Optional<List<Value>> enlarged(List<Value> small, int number, long mostItems) {
        return large(number, mostItems, input -> new Refilling(input).imitate(opened(small), number));
    }

    /** {@code input} after a small edit, which may take a part of {@code other}. */
    public Optional<List<Value>> edited(List<Value> input, List<Value> other) {
        return problem.signature().isClass()
                ? Optional.empty()
                : changed(input, opened -> new Edits(opened).makeOne(opened(other)))
                        .filter(edited -> !edited.equals(input));
    }

    private Optional<List<Value>> large(int number, long mostItems, Consumer<MutableInput> change) {
        int first = Math.max(0, largestLegal);
        for (int place = first;
                place < (largestLegal < 0 ? rooms.size() : Math.min(rooms.size(), first + 2));
                place++) {
            for (int shortfall = 0; shortfall < (hasRuleOnRemainder() ? 4 : 1); shortfall++) {
                long room = Math.min(mostItems, rooms.get(place));
                List<Value> drawn = ofRoom(
                        number,
                        new InputRandom.Room(room, room, OUTER_SHARES[number % OUTER_SHARES.length], shortfall));
                Optional<List<Value>> input = problem.signature().isClass()
                        ? legal(drawn)
                        : changed(drawn, change).or(() -> legal(drawn));
                input = input.filter(one -> SmallInputs.length(new Value.Seq(one)) <= 3L * MOST_ITEMS);
                if (input.isPresent()) {
                    largestLegal = place <= 1 || number > 0
                            ? Math.min(place, largestLegal < 0 ? place : largestLegal)
                            : largestLegal;
                    return input;
                }
            }
        }
        return Optional.empty();
    }

    /** How many items the largest input has, roughly: what the bounds allow, or less where a rule limits a total. */
    public long largestSize() {
        long total = problem.shapes().rules().stream()
                .filter(rule -> rule.toString().matches(".*(sum\\(|\\.length [*+]).*"))
                .flatMap(StrongInputs::limitsIn)
                .min(Long::compare)
                .orElse((long) MOST_ITEMS);
        return Math.min(
                total,
                SmallInputs.length(
                        new Value.Seq(ofRoom(0, new InputRandom.Room(MOST_ITEMS, MOST_ITEMS, OUTER_SHARES[0], 0)))));
    }

    private static Stream<Long> limitsIn(Rule rule) {
        return rule.expression()
                .inside()
                .flatMap(part -> part instanceof Expression.Literal literal
                                && literal.value() instanceof Value.Int number
                                && number.value() >= 20
                        ? Stream.of(number.value())
                        : Stream.empty());
    }

    private boolean hasRuleOnRemainder() {
        return problem.shapes().rules().stream()
                .anyMatch(rule -> rule.toString().contains("%"));
    }

    private List<Value> ofRoom(int number, InputRandom.Room room) {
        InputRandom drawing = new InputRandom(
                plain.random(),
                STYLES.get(number % STYLES.size()),
                room.longest(),
                true,
                1L << (2 + 3 * chance.below(5)),
                room);
        return plain.input(drawing, range -> number % 4 < 3 ? range.max() : drawing.ofAnyMagnitude(range));
    }

    /** A window of half the list, say, or something to look for that is only at its end. */
    private void setNumbers(MutableInput input, int number) {
        List<MutableInput.Place> items = input.parameters().stream()
                .filter(MutableInput.Place::isList)
                .findFirst()
                .map(MutableInput.Place::leaves)
                .orElse(List.of());
        int turn = number;
        for (MutableInput.Place place : input.parameters()) {
            if (place.isFree()
                    && place.type().isInteger()
                    && place.shape().choices().isEmpty()) {
                Range range = place.shape().value().in(input.known());
                long last = !items.isEmpty() && items.get(items.size() - 1).get() instanceof Value.Int item
                        ? item.value()
                        : range.max() - 1;
                place.set(new Value.Int(range.clamp(
                        switch (turn % 7) {
                            case 0 ->
                                items.isEmpty() || range.max() > 10L * items.size() ? range.max() : items.size() / 2;
                            case 1 -> items.isEmpty() ? chance.between(range.max() / 2, range.max()) : items.size() / 2;
                            case 2 -> chance.between(range.min(), range.max());
                            case 3 -> range.max();
                            case 4 -> last;
                            case 5 -> items.isEmpty() ? Edits.notable(range, chance) : 1 + chance.below(3);
                            default -> chance.ofAnyMagnitude(range);
                        })));
                turn += number < 2 ? 0 : chance.below(7);
            }
        }
    }

    private MutableInput opened(List<Value> input) {
        return new MutableInput(
                problem.signature(), problem.shapes(), problem.signature().byName(input), chance);
    }

    private Optional<List<Value>> changed(List<Value> input, Consumer<MutableInput> change) {
        MutableInput opened = opened(input);
        change.accept(opened);
        new Mending(opened).keepRules();
        return legal(opened.arguments());
    }

    /** An edit may leave a null at the end of a tree, which would be a second spelling of it. */
    private Optional<List<Value>> legal(List<Value> input) {
        return Optional.of(input)
                .filter(one -> one.stream()
                                .noneMatch(argument -> argument instanceof Value.Seq list
                                        && !list.items().isEmpty()
                                        && list.at(list.items().size() - 1) instanceof Value.Null)
                        && problem.violation(one).isEmpty());
    }
}
