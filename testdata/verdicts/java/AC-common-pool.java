import java.util.concurrent.*;
class Solution {
    public boolean firstWillWin(int n) throws Exception {
        BlockingQueue<Boolean> answer = new ArrayBlockingQueue<>(1);
        ForkJoinPool.commonPool().execute(() -> answer.add(IntStream.rangeClosed(1, 2).parallel().anyMatch(k -> n % 3 == k)));
        return answer.take();
    }
}
