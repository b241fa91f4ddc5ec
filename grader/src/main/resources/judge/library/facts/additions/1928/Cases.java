/** Connected cities, with several roads between some of them. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 86; round++) {
            int cities = round < 6 ? dice.oneOf(60, 500, 1000) : dice.between(2, 6);
            List<int[]> edges = new ArrayList<>();
            for (int road = 1; road <= (round < 6 ? 1000 : 2 * cities); road++) {
                int city = road < cities ? road : dice.between(1, cities - 1);
                edges.add(new int[] {city, Math.max(0, city - dice.between(1, 4)), dice.between(1, round < 6 ? 3 : 9)});
            }
            inputs.add(
                    round < 6 ? "large" : "small",
                    round < 6 ? 1000 : dice.between(1, 20),
                    edges,
                    dice.array(cities, 1, round < 6 ? 1000 : 9));
        }
    }

    public String violation(int maxTime, int[][] edges, int[] passingFees) {
        Components components = new Components(passingFees.length, edges);
        return IntStream.range(0, passingFees.length).allMatch(city -> components.joins(0, city))
                ? null
                : "the cities must be connected";
    }
}
