package judge.engine.problem.inputs;

import java.util.List;
import java.util.stream.IntStream;
import judge.engine.model.Range;
import judge.engine.model.Value;
import judge.engine.model.ValueType;
import judge.engine.model.bounds.Evaluation;
import judge.engine.model.bounds.Shape;

/** The numbers, truths, characters or listed choices that one place of an input may hold, each known by a whole number. */
record Atoms(ValueType type, Shape shape, Range range) {
    static final ValueType CHARACTER = ValueType.parse("char");

    private static final String USUAL_ALPHABET = "abcdefghijklmnopqrstuvwxyz";
    private static final List<Value> CHARACTERS = IntStream.range(0, 128)
            .mapToObj(code -> Value.of(Character.toString(code)))
            .toList();

    Atoms(ValueType type, Shape shape, Evaluation known) {
        this(
                type,
                shape,
                !shape.choices().isEmpty()
                        ? new Range(0, shape.choices().size() - 1L)
                        : switch (type.kind()) {
                            case BOOLEAN -> new Range(0, 1);
                            case CHAR -> new Range(0, alphabet(shape).length() - 1L);
                            default -> shape.value().in(known);
                        });
    }

    private static String alphabet(Shape shape) {
        return shape.alphabet().isEmpty() ? USUAL_ALPHABET : shape.alphabet();
    }

    static Value character(int code) {
        return code < CHARACTERS.size() ? CHARACTERS.get(code) : Value.of(Character.toString(code));
    }

    /** A double gets some decimals too. */
    Value at(long number, InputRandom drawing) {
        if (!shape.choices().isEmpty()) {
            return shape.choices().get((int) number);
        }
        return switch (type.kind()) {
            case BOOLEAN -> new Value.Bool(number == 1);
            case CHAR -> character(alphabet(shape).charAt((int) number));
            case DOUBLE ->
                new Value.Real(((double) number * 1000
                                + (number < range.max() && drawing.style() != InputRandom.Style.LEAST
                                        ? drawing.below(1000)
                                        : 0))
                        / 1000);
            default -> new Value.Int(number);
        };
    }

    Value near(long number, InputRandom drawing) {
        return at(range.clamp(number), drawing);
    }

    /** The inverse of {@link #at}. Something that is none of them gets a number too, which may be outside the range. */
    long numberOf(Value value) {
        if (!shape.choices().isEmpty()) {
            return shape.choices().indexOf(value);
        }
        if (value instanceof Value.Text text) {
            return alphabet(shape).indexOf(text.value());
        }
        return value instanceof Value.Int number
                ? number.value()
                : value instanceof Value.Real real ? (long) real.value() : value.equals(new Value.Bool(true)) ? 1 : 0;
    }
}
