class Cases implements Generator {
    private static final int MOST = 10_000_000;

    public void generate(Inputs inputs, Dice dice) {
        for (int length = 2; length <= 11; length++) {
            closeGames(inputs, dice, "small", length, 9, 3);
        }
        for (int length : new int[] {1, 2, 3, 19, 20}) {
            inputs.add("edges", new int[length]);
            inputs.add("edges", dice.arrayOf(length, MOST));
        }
        for (int length = 3; length <= 17; length += 2) {
            int odd = length;
            inputs.add("edges", dice.until(() -> dice.arrayOf(odd, 0, 1), nums -> Solution.lead(nums) < 0));
            inputs.add(
                    "edges",
                    dice.until(() -> dice.arrayOf(odd, 0, 1, MOST - 1, MOST), nums -> Solution.lead(nums) < 0));
            inputs.add("edges", dice.tuned(() -> dice.runs(odd, 4, 0, 0, 1, MOST), 0, MOST, Solution::lead, 0));
        }
        // Fewer of the longest, as each doubles the wait for a plain search.
        for (int length = 12; length <= 20; length++) {
            closeGames(inputs, dice, "large", length, MOST, length < 17 ? 4 : 1);
        }
    }

    // Ties and leads of one, where any mistake in play changes the answer. Only an odd row can be lost.
    private void closeGames(Inputs inputs, Dice dice, String group, int length, int most, int rounds) {
        if (length % 2 == 0) {
            inputs.add(group, dice.palindrome(length, 0, most));
            inputs.add(group, dice.tuned(() -> dice.palindrome(length, 0, most), 0, most, Solution::lead, 1));
            return;
        }
        for (int round = 0; round < rounds; round++) {
            for (int lead : new int[] {-1, 0, -1, 1}) {
                inputs.add(group, dice.tuned(() -> dice.array(length, 0, most), 0, most, Solution::lead, lead));
            }
        }
    }
}
