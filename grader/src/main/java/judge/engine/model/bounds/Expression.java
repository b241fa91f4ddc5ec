package judge.engine.model.bounds;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import judge.engine.model.Range;
import judge.engine.model.Value;

/** A formula over a problem's parameters, as docs/teacher/bounds.md describes it. */
@SuppressWarnings("ClassInitializationDeadlock") // EVERY is first used by the parser, which makes all the others.
public sealed interface Expression {
    /** As an index, it stands for all the items at once. */
    Expression EVERY = new Name("*");

    record Literal(Value value) implements Expression {
        @Override
        public String toString() {
            return value.notation();
        }
    }

    /** A parameter, or else an index that a rule holds for every value of. */
    record Name(String name) implements Expression {
        @Override
        public String toString() {
            return name;
        }
    }

    record Item(Expression list, Expression index) implements Expression {
        @Override
        public String toString() {
            return list + "[" + index + "]";
        }
    }

    record Length(Expression list) implements Expression {
        @Override
        public String toString() {
            return list + ".length";
        }
    }

    /** Of a function, of an operator, or of {@code []}, which lists its arguments. */
    record Call(String function, List<Expression> arguments) implements Expression {
        public Expression first() {
            return arguments.get(0);
        }

        public Expression second() {
            return arguments.get(1);
        }

        @Override
        public String toString() {
            return ExpressionText.of(this);
        }
    }

    static Expression parse(String text) {
        return ExpressionText.parse(text);
    }

    static Expression of(long number) {
        return new Literal(new Value.Int(number));
    }

    static Call call(String function, Expression... arguments) {
        return new Call(function, List.of(arguments));
    }

    default List<Expression> parts() {
        if (this instanceof Item item) {
            return List.of(item.list(), item.index());
        }
        return this instanceof Length length
                ? List.of(length.list())
                : this instanceof Call call ? call.arguments() : List.of();
    }

    /** Everything in it, each after its own parts, and so itself last. */
    default Stream<Expression> inside() {
        return Stream.concat(parts().stream().flatMap(Expression::inside), Stream.of(this));
    }

    default Set<String> names() {
        Set<String> names = new LinkedHashSet<>();
        inside().forEach(part -> {
            if (part instanceof Name name && !part.equals(EVERY)) {
                names.add(name.name());
            }
        });
        return names;
    }

    /** With each part changed, the innermost first. */
    default Expression rewritten(UnaryOperator<Expression> change) {
        List<Expression> parts =
                parts().stream().map(part -> part.rewritten(change)).toList();
        if (this instanceof Item) {
            return change.apply(new Item(parts.get(0), parts.get(1)));
        }
        return change.apply(
                this instanceof Length
                        ? new Length(parts.get(0))
                        : this instanceof Call call ? new Call(call.function(), parts) : this);
    }

    /** Whether a {@code [*]} makes a list of it. */
    default boolean isSpread() {
        return this instanceof Item item
                ? item.index().equals(EVERY) || item.list().isSpread()
                : this instanceof Length length && length.list().isSpread();
    }

    /** The least and the most that it can be, given those of the parameters, items and lengths in it. */
    default Range range(Function<Expression, Range> ofPlace) {
        if (this instanceof Literal literal) {
            return literal.value() instanceof Value.Int number ? new Range(number.value(), number.value()) : Range.ANY;
        }
        if (!(this instanceof Call call)) {
            return ofPlace.apply(this);
        }
        if (call.arguments().size() < 2
                || !(ExpressionText.isArithmetic(call.function())
                        || List.of("min", "max").contains(call.function()))) {
            return Range.ANY;
        }
        return call.arguments().stream()
                .map(argument -> argument.range(ofPlace))
                .reduce((left, right) -> Arithmetic.range(call.function(), left, right))
                .orElseThrow();
    }
}
