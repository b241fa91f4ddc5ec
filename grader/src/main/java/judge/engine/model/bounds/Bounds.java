package judge.engine.model.bounds;

import java.util.Optional;
import judge.engine.model.Notation;
import judge.engine.model.Range;
import judge.engine.model.Value;
import org.jspecify.annotations.Nullable;

/** The limits on one parameter: on its own length, and on every number in it at any depth. */
public record Bounds(Range length, Range value) {
    /** Says how an argument breaks these bounds, if it does. */
    public Optional<String> violation(String name, Value argument) {
        int size = argument instanceof Value.Seq || argument instanceof Value.Text ? Shape.lengthOf(argument) : -1;
        if (size >= 0 && !length.contains(size)) {
            return Optional.of("the length of " + name + " must be " + length + ", but is " + Notation.grouped(size));
        }
        String path = pathToStray(argument);
        return path == null ? Optional.empty() : Optional.of(name + path);
    }

    private @Nullable String pathToStray(Value argument) {
        if (argument instanceof Value.Seq sequence) {
            for (int i = 0; i < sequence.items().size(); i++) {
                String rest = pathToStray(sequence.at(i));
                if (rest != null) {
                    return "[" + i + "]" + rest;
                }
            }
        }
        boolean stray = argument instanceof Value.Int number
                ? !value.contains(number.value())
                : argument instanceof Value.Real real
                        && value.isStated()
                        && (real.value() < (double) value.min() || real.value() > (double) value.max());
        return stray ? " must be " + value + ", but is " + argument.notation() : null;
    }
}
