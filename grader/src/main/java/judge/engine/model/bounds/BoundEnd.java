package judge.engine.model.bounds;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import judge.engine.model.Notation;
import judge.engine.model.Value;

/**
 * One end of a bound: a number, or another parameter or its length, plus a number.
 *
 * @param parameter empty for a plain number
 */
public record BoundEnd(String parameter, boolean ofLength, long offset) {
    public static BoundEnd of(long number) {
        return new BoundEnd("", false, number);
    }

    public boolean isConstant() {
        return parameter.isEmpty();
    }

    /** {@code known} has the other arguments by name. */
    public long in(Map<String, Value> known) {
        if (isConstant()) {
            return offset;
        }
        Value other = requireNonNull(known.get(parameter));
        return offset + (ofLength ? Shape.lengthOf(other) : other.asLong());
    }

    @Override
    public String toString() {
        if (isConstant()) {
            return Notation.grouped(offset);
        }
        return parameter
                + (ofLength ? ".length" : "")
                + (offset == 0 ? "" : (offset < 0 ? " - " : " + ") + Math.abs(offset));
    }
}
