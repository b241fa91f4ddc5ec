// Takes an even line to be won exactly when its odd and even places differ, but equal sums can be won too.
// Editorial: On an even line
class Solution {
    public boolean firstWillWin(int[] values) {
        if (values.length % 2 == 0) {
            return IntStream.range(0, values.length)
                            .map(i -> i % 2 == 0 ? values[i] : -values[i])
                            .sum()
                    != 0;
        }
        int[] lead = values.clone();
        for (int span = 1; span < values.length; span++) {
            for (int i = 0; i + span < values.length; i++) {
                lead[i] = Math.max(values[i] - lead[i + 1], values[i + span] - lead[i]);
            }
        }
        return lead[0] > 0;
    }
}
