/** A way from the first city to the last, and cheaper roads that cannot be reached from it. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 44; round++) {
            int cities = round < 4 ? 100_000 : dice.between(4, 10);
            int reached = dice.between(1, cities - 3);
            List<int[]> roads = new ArrayList<>();
            for (int city = 2; city < cities; city++) {
                if (city <= reached) {
                    roads.add(new int[] {
                        round % 2 == 0 ? city - 1 : dice.between(1, city - 1), city, dice.between(5, 10_000)
                    });
                } else if (city > reached + 1) {
                    roads.add(new int[] {city, city - 1, dice.between(1, 9)});
                }
            }
            roads.add(new int[] {cities, dice.between(1, reached), dice.between(5, 10_000)});
            inputs.add(round < 4 ? "large" : "small", cities, roads);
        }
    }

    public String violation(int n, int[][] roads) {
        return new Components(n, roads).joins(1, n) ? null : "a path must join 1 and n";
    }
}
