package judge.worker;

/** Stands in for a submission while a worker warms up. */
final class Rehearsal {
    boolean play(int[] numbers) {
        return numbers[0] > 0;
    }
}
