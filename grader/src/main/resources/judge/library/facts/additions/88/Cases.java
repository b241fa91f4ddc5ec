/** Two sorted arrays, the first with zeros where the second is to go. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 104; round++) {
            int m = round < 4 ? 66 * round : dice.between(0, 5);
            int n = round < 4 ? 200 - m : dice.between(m == 0 ? 1 : 0, 5);
            int reach = round % 4 == 0 ? 1_000_000_000 : 4;
            int[] first = Arrays.stream(dice.array(m, -reach, reach)).sorted().toArray();
            inputs.add(
                    round < 4 ? "large" : "small",
                    Arrays.copyOf(first, m + n),
                    m,
                    Arrays.stream(dice.array(n, -reach, reach)).sorted().toArray(),
                    n);
        }
    }
}
