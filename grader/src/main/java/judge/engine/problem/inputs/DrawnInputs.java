package judge.engine.problem.inputs;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import judge.engine.model.Notation;
import judge.engine.model.Range;
import judge.engine.model.Refusal;
import judge.engine.model.Signature;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.bounds.BoundEnd;
import judge.engine.model.bounds.Evaluation;
import judge.engine.model.bounds.Shape;
import judge.engine.model.bounds.ShapeCheck;
import judge.engine.model.bounds.Shapes;
import judge.engine.problem.Problem;
import judge.engine.problem.ShapeKeys;

/** Makes inputs from a problem's types and bounds alone. Now and then one breaks a bound, so check each before it is used. */
public final class DrawnInputs {
    private static final List<InputRandom.Style> STYLES = List.of(InputRandom.Style.values());
    private static final int LONGEST_IN_A_CALL = 12;
    private static final int LONG_SEQUENCE = 100;

    private final Signature signature;
    private final Shapes shapes;
    private final Random random;

    /** The whole numbers that say how large another argument is, and so are drawn as lengths are. */
    private final Set<String> sizes;

    public DrawnInputs(Problem problem, long seed) {
        this.signature = problem.signature();
        this.shapes = problem.shapes();
        this.random = new Random(seed * 0x9E3779B97F4A7C15L);
        this.sizes = shapes.byParameter().values().stream()
                .flatMap(Shape::sizes)
                .flatMap(BoundEnd::numbers)
                .collect(Collectors.toSet());
    }

    Random random() {
        return random;
    }

    /** The next input of a kind. {@code number} counts them from 0, and each looks different from the one before. */
    public List<Value> next(Shapes.Scale scale, int number) {
        InputRandom.Style style = STYLES.get(number % STYLES.size());
        return switch (scale) {
            case SMALL -> {
                int reach = 2 + number / 4;
                InputRandom drawing = new InputRandom(
                        random,
                        number % 5 == 4 ? InputRandom.Style.ANYWHERE : InputRandom.Style.NEAR_ZERO,
                        signature.isClass() ? 6 + 2L * (number % 40) : 2 + number / 4 % 9L,
                        false,
                        signature.isClass() ? 2 + number % 4 : 1 + random.nextInt(reach));
                yield input(drawing, range -> drawing.near(range, signature.isClass() ? 2 : 3L * reach));
            }
            case EDGES -> {
                long[] lengths = {0, 1, 2, 3, 9};
                InputRandom drawing = new InputRandom(
                        random, style, signature.isClass() ? 12 : lengths[number % lengths.length], true, 1);
                yield input(drawing, drawing::atAnEdge);
            }
            case MIDDLE -> {
                long[] lengths = {16, 30, 60, 150, 500, 2000};
                long length = lengths[number % lengths.length];
                InputRandom.Style spread = number % 2 == 0 ? InputRandom.Style.NEAR_ZERO : InputRandom.Style.ANYWHERE;
                InputRandom drawing = new InputRandom(random, spread, length, true, length);
                yield input(drawing, range -> drawing.near(range, length));
            }
            case LARGE -> {
                InputRandom drawing = new InputRandom(
                        random, style, InputRandom.Room.USUAL.longest(), true, 1L << (2 + 2 * random.nextInt(5)));
                yield input(
                        drawing,
                        range -> number == 0
                                ? range.max()
                                : number % 2 == 0
                                        ? drawing.ofAnyMagnitude(range)
                                        : drawing.between(range.min(), range.max()));
            }
        };
    }

    /** With lists of about this length, and with this for a first argument that is a number. */
    public List<Value> ofSize(long size) {
        InputRandom drawing = new InputRandom(random, InputRandom.Style.ANYWHERE, size, true, size);
        return input(
                drawing,
                range -> range.clamp(signature.parameters().get(0).type().isInteger() ? size : size / 2));
    }

    /** Many of the smallest, the smaller first. */
    public List<List<Value>> tiny(int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> next(Shapes.Scale.SMALL, number % 20))
                .distinct()
                .sorted(SmallInputs.bySize())
                .toList();
    }

    /** Lengths that are each allowed may multiply to too much, and then shorter ones are tried. */
    List<Value> input(InputRandom drawing, ToLongFunction<Range> wholeNumber) {
        try {
            return signature.isClass()
                    ? calls(drawing, wholeNumber)
                    : arguments(signature, drawing, wholeNumber, new HashMap<>());
        } catch (InputRandom.TooLarge e) {
            String tooMany = "Even the least lengths in \"bounds\" make over "
                    + Notation.grouped(InputRandom.MOST_ITEMS)
                    + " items in one input, which is more than is drawn. Lower them.";
            return input(drawing.shorter().orElseThrow(() -> new Refusal(tooMany, e)), wholeNumber);
        }
    }

    private List<Value> arguments(
            Signature method, InputRandom drawing, ToLongFunction<Range> wholeNumber, Map<String, Value> known) {
        for (Signature.Parameter parameter : ShapeKeys.inDrawingOrder(method, shapes)) {
            Shape shape = shapes.of(parameter.name());
            Value value;
            if (!parameter.type().isInteger() || !shape.choices().isEmpty()) {
                value = new DrawnValues(drawing, new Evaluation(known), parameter.name()).draw(parameter.type(), shape);
            } else if (sizes.contains(parameter.name())) {
                value = new Value.Int(
                        drawing.length(shape.value().in(known), drawing.room().longest()));
            } else {
                Range range = shape.value().in(known);
                value = new Value.Int(anItem(method, known, range).orElseGet(() -> wholeNumber.applyAsLong(range)));
            }
            known.put(parameter.name(), value);
        }
        if (!shapes.rulesOf(method).stream().allMatch(rule -> rule.holds(known))) {
            MutableInput mended = new MutableInput(method, shapes, known, drawing);
            new Mending(mended).keepRules();
            known.putAll(method.byName(mended.arguments()));
        }
        return method.parameterNames().stream()
                .map(name -> requireNonNull(known.get(name)))
                .toList();
    }

    /** Now and then a number is one of a list's, since what is searched for would otherwise never be there. */
    private Optional<Long> anItem(Signature method, Map<String, Value> known, Range range) {
        for (String name : method.parameterNames()) {
            Value item = known.getOrDefault(name, Value.NULL);
            boolean isList = item instanceof Value.Seq;
            while (item instanceof Value.Seq && !item.items().isEmpty()) {
                item = item.at(random.nextInt(item.items().size()));
            }
            if (isList
                    && item instanceof Value.Int number
                    && range.contains(number.value())
                    && random.nextInt(3) == 0) {
                return Optional.of(number.value());
            }
        }
        return Optional.empty();
    }

    /** Each sequence favours other methods. Most long ones begin with a run of one that takes arguments, to fill the object. */
    private List<Value> calls(InputRandom drawing, ToLongFunction<Range> wholeNumber) {
        List<Signature> methods = new ArrayList<>();
        signature.members().stream()
                .skip(1)
                .forEach(method -> methods.addAll(Collections.nCopies(1 + random.nextInt(4), method)));
        Map<String, Value> constructed = new HashMap<>();
        List<Value> names = new ArrayList<>(List.of(new Value.Text(signature.name())));
        List<Value> arguments = new ArrayList<>(
                List.of(new Value.Seq(arguments(signature.members().get(0), drawing, wholeNumber, constructed))));
        constructed.putAll(Evaluation.measured(signature, constructed));
        int count = Math.max(
                2,
                drawing.length(
                        shapes.of(Shapes.CALLS).length().in(Map.of()),
                        drawing.room().longest()));
        InputRandom brief = drawing.withLength(Math.min(LONGEST_IN_A_CALL, 1 + count / 4), false);
        Map<ValueType, List<Value>> earlier = new HashMap<>();
        List<Signature> fillers = methods.stream()
                .filter(method -> !method.parameters().isEmpty())
                .toList();
        int filled = count < LONG_SEQUENCE || fillers.isEmpty() ? 0 : count * random.nextInt(3) / 3;
        Signature filler = filled == 0 ? methods.get(0) : fillers.get(random.nextInt(fillers.size()));
        while (names.size() < count) {
            Signature method = names.size() < filled ? filler : methods.get(random.nextInt(methods.size()));
            Map<String, Value> known = new HashMap<>(constructed);
            arguments(method, brief, brief::number, known);
            names.add(new Value.Text(method.name()));
            arguments.add(new Value.Seq(method.parameters().stream()
                    .map(parameter -> perhapsAgain(
                            parameter, known, earlier.computeIfAbsent(parameter.type(), type -> new ArrayList<>())))
                    .toList()));
        }
        return List.of(new Value.Seq(names), new Value.Seq(arguments));
    }

    /** A key that was never stored tests little, so half the arguments are earlier ones, or the start of an earlier string. */
    private Value perhapsAgain(Signature.Parameter parameter, Map<String, Value> known, List<Value> earlier) {
        Value fresh = requireNonNull(known.get(parameter.name()));
        Value again = earlier.isEmpty() ? fresh : earlier.get(random.nextInt(earlier.size()));
        if (again instanceof Value.Text text && !text.value().isEmpty() && random.nextInt(3) == 0) {
            again = new Value.Text(
                    text.value().substring(0, 1 + random.nextInt(text.value().length())));
        }
        boolean free = known.keySet().stream()
                        .noneMatch(other -> !other.equals(parameter.name())
                                && shapes.of(other).needs().contains(parameter.name()))
                && shapes.rules().stream()
                        .noneMatch(rule -> rule.expression().names().contains(parameter.name()));
        boolean fits = free
                && new ShapeCheck(known)
                        .violation("", parameter.type(), shapes.of(parameter.name()), again)
                        .isEmpty();
        earlier.add(fits && random.nextBoolean() ? again : fresh);
        return earlier.get(earlier.size() - 1);
    }
}
