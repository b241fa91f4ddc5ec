package judge.engine.model.bounds;

import java.math.BigInteger;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;
import judge.engine.model.Range;
import judge.engine.model.Value;

/** Sums in a formula. They are exact on whole numbers, where division rounds down, and go on as doubles past a long. */
final class Arithmetic {
    private Arithmetic() {}

    static boolean isNumber(Value value) {
        return value instanceof Value.Int || value instanceof Value.Real;
    }

    private static double real(Value number) {
        return number instanceof Value.Real real ? real.value() : (double) number.asLong();
    }

    static int compare(Value left, Value right) {
        return isNumber(left) && left.getClass() != right.getClass()
                ? Double.compare(real(left) + 0.0, real(right) + 0.0)
                : Value.order(left, right);
    }

    static Value apply(String operator, Value left, Value right) {
        double rough = apply(operator, real(left), real(right));
        if (!(left instanceof Value.Int a)
                || !(right instanceof Value.Int b)
                || !(Math.abs(rough) < 0x1p63)
                || (operator.equals("^") && b.value() < 0)) {
            return new Value.Real(rough);
        }
        return new Value.Int(
                switch (operator) {
                    case "+" -> a.value() + b.value();
                    case "-" -> a.value() - b.value();
                    case "*" -> a.value() * b.value();
                    case "/" -> Math.floorDiv(a.value(), b.value());
                    case "%" -> Math.floorMod(a.value(), b.value());
                    case "min" -> Math.min(a.value(), b.value());
                    case "max" -> Math.max(a.value(), b.value());
                    default ->
                        Math.abs(rough) <= 1
                                ? (long) rough
                                : BigInteger.valueOf(a.value())
                                        .pow((int) b.value())
                                        .longValue();
                });
    }

    private static double apply(String operator, double a, double b) {
        return switch (operator) {
            case "+" -> a + b;
            case "-" -> a - b;
            case "*" -> a * b;
            case "/" -> a / b;
            case "%" -> a % b;
            case "min" -> Math.min(a, b);
            case "max" -> Math.max(a, b);
            default -> Math.pow(a, b);
        };
    }

    /** Each operator but these is extreme where its operands are. An open end stays open. */
    static Range range(String operator, Range left, Range right) {
        if (operator.equals("%")
                || (operator.equals("/") && right.min() <= 0)
                || (operator.equals("^") && (left.min() < 1 || right.min() < 0))) {
            return Range.ANY;
        }
        LongSummaryStatistics corners = LongStream.of(left.min(), left.max())
                .flatMap(a -> LongStream.of(right.min(), right.max()).map(b -> whole(apply(operator, end(a), end(b)))))
                .summaryStatistics();
        return new Range(corners.getMin(), corners.getMax());
    }

    private static Value end(long end) {
        return end == Long.MAX_VALUE || end == Long.MIN_VALUE
                ? new Value.Real(Long.signum(end) * Double.POSITIVE_INFINITY)
                : new Value.Int(end);
    }

    static long whole(Value number) {
        return number instanceof Value.Real real ? (long) real.value() : number.asLong();
    }
}
