package judge.engine.model;

import java.math.BigDecimal;

/** A score as it is shown, stored and ranked: to two decimals, so that equal scores compare equal. */
public record Points(long hundredths) implements Comparable<Points> {
    public static final Points NONE = new Points(0);

    public static Points of(double points) {
        // A sum of shares that is exactly on a half must not fall either way by its rounding errors.
        return new Points(Math.round(points * 100 + 1e-7));
    }

    public double value() {
        return hundredths / 100.0;
    }

    public boolean isNone() {
        return hundredths == 0;
    }

    public Points plus(Points other) {
        return new Points(hundredths + other.hundredths);
    }

    /** Without zeros at the end, so a whole number has no decimals. */
    public BigDecimal decimal() {
        BigDecimal plain = BigDecimal.valueOf(hundredths, 2).stripTrailingZeros();
        return plain.scale() < 0 ? plain.setScale(0) : plain;
    }

    @Override
    public int compareTo(Points other) {
        return Long.compare(hundredths, other.hundredths);
    }

    @Override
    public String toString() {
        return decimal().toPlainString();
    }

    /** Written out here and in {@link ValueType} and {@link Value.Null}: linking a record's own would add 20 ms to every verdict. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Points points && points.hundredths == hundredths;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hundredths);
    }
}
