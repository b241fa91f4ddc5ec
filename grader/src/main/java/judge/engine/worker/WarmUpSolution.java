package judge.engine.worker;

/** Stands in for a submission while a worker warms up. */
final class WarmUpSolution {
    boolean play(int[] numbers) {
        return numbers[0] > 0;
    }
}
