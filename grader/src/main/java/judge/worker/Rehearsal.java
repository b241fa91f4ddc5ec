package judge.worker;

import java.util.Arrays;

/** Stands in for a submission while a worker warms up. */
final class Rehearsal {
    boolean play(int[] numbers) {
        return Arrays.stream(numbers).map(number -> -number).sum() < 0;
    }
}
