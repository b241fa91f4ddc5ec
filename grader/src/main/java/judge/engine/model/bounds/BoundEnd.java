package judge.engine.model.bounds;

import java.util.Map;
import java.util.stream.Stream;
import judge.engine.model.Notation;
import judge.engine.model.Value;

/** One end of a bound: a number, or a formula over the arguments. */
public record BoundEnd(Expression expression) {
    public static BoundEnd of(long number) {
        return new BoundEnd(Expression.of(number));
    }

    public boolean isConstant() {
        return expression instanceof Expression.Literal;
    }

    /** {@code known} has the arguments by name. A length or an item of what is not there counts as 0. */
    public long in(Map<String, Value> known) {
        return in(new Evaluation(known));
    }

    long in(Evaluation evaluation) {
        return expression instanceof Expression.Literal literal
                ? Arithmetic.whole(literal.value())
                : evaluation.of(expression).map(Arithmetic::whole).orElse(0L);
    }

    /** The parameters whose own number it depends on, and not their length or their items. */
    public Stream<String> numbers() {
        return numbers(expression);
    }

    private static Stream<String> numbers(Expression part) {
        return part instanceof Expression.Name name
                ? Stream.of(name.name())
                : part instanceof Expression.Call call
                        ? call.arguments().stream().flatMap(BoundEnd::numbers)
                        : Stream.empty();
    }

    @Override
    public String toString() {
        return isConstant() ? Notation.grouped(in(Map.of())) : expression.toString();
    }
}
