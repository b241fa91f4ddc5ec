/** The answer is promised to be the only one. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int k : new int[] {1, 5000, 9999}) {
            inputs.add(
                    "large",
                    IntStream.range(0, 10_000)
                            .mapToObj(i -> new int[] {10_000 - i, dice.between(-1, 1)})
                            .toList(),
                    k);
        }
    }

    public String violation(int[][] points, int k) {
        int[] distances = Arrays.stream(points)
                .mapToInt(point -> point[0] * point[0] + point[1] * point[1])
                .sorted()
                .toArray();
        return k == points.length || distances[k - 1] < distances[k]
                ? null
                : "the k closest points must not tie with another";
    }
}
