package judge.engine.judging;

/** What an accepted case earns: a share of its full points, or the points that a validator names. */
public record Credit(double amount, boolean isShare) {
    static final Credit FULL = new Credit(1, true);

    double points(double full) {
        return isShare ? amount * full : amount;
    }
}
