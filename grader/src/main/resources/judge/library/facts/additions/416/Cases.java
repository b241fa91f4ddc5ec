/** Even numbers whose half sum is odd, which a search finds out last. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 3; round++) {
            int[] nums = dice.until(
                    () -> Arrays.stream(dice.array(200, 1, 50))
                            .map(half -> 2 * half)
                            .toArray(),
                    even -> Arrays.stream(even).sum() % 4 == 2);
            inputs.add("large", nums);
        }
    }
}
