/** Arrays in which a few numbers are there once, and each other equally often. */
class Loners {
    static void add(int loners, int copies, int reach, Inputs inputs, Dice dice) {
        for (int round = 0; round < 64; round++) {
            int repeated = round < 4 ? (30_000 - loners) / copies : dice.between(0, 5);
            int[] numbers = IntStream.generate(() -> dice.oneOf(
                            dice.between(-9, 9),
                            dice.between(-reach, reach),
                            dice.oneOf(reach == Integer.MAX_VALUE ? Integer.MIN_VALUE : -reach, reach)))
                    .distinct()
                    .limit(repeated + loners)
                    .toArray();
            int[] nums = IntStream.range(0, copies * repeated + loners)
                    .map(i -> numbers[i < copies * repeated ? loners + i % repeated : i - copies * repeated])
                    .toArray();
            inputs.add(round < 4 ? "large" : "small", round < 2 ? nums : dice.shuffled(nums));
        }
    }

    static boolean are(int loners, int copies, Collection<Integer> counts) {
        return Collections.frequency(counts, 1) == loners
                && Collections.frequency(counts, copies) == counts.size() - loners;
    }
}
