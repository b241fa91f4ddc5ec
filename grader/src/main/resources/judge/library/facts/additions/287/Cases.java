/** One number is repeated, twice or many times. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 65; round++) {
            int n = round < 5 ? 100_000 : dice.between(1, 12);
            int repeated = round < 2 ? n : dice.between(1, n);
            int more = round % 3 == 2 ? 2 : Integer.MAX_VALUE;
            int[] nums = IntStream.rangeClosed(1, n + 1)
                    .map(i -> i > n || dice.between(1, more) == 1 ? repeated : i)
                    .toArray();
            inputs.add(round < 5 ? "large" : "small", round == 0 ? nums : dice.shuffled(nums));
        }
    }

    public String violation(int[] nums) {
        Set<Integer> seen = new HashSet<>();
        return Arrays.stream(nums)
                                .filter(number -> !seen.add(number))
                                .distinct()
                                .count()
                        == 1
                ? null
                : "exactly one number must be repeated";
    }
}
