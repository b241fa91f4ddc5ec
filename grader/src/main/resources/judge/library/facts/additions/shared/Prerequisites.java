/** Graphs with many paths to each course, and some with one edge back. */
class Prerequisites {
    static void add(Inputs inputs, Dice dice) {
        for (int round = 0; round < 66; round++) {
            int courses = round < 6 ? 2000 : dice.between(3, 9);
            int[] names = dice.shuffled(IntStream.range(0, courses).toArray());
            Set<List<Integer>> pairs = new LinkedHashSet<>();
            for (int from = 0; from + 1 < courses; from++) {
                for (int tries = 0; tries < (round < 6 ? 2 : dice.between(0, 3)); tries++) {
                    pairs.add(List.of(
                            names[from],
                            names[Math.min(courses - 1, from + (round < 2 ? 1 + tries : dice.between(1, 4)))]));
                }
            }
            if (round % 3 == 2) {
                pairs.add(List.of(names[courses - 1], names[dice.between(Math.max(0, courses - 9), courses - 2)]));
            }
            inputs.add(round < 6 ? "large" : "small", courses, pairs);
        }
    }
}
