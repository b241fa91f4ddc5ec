/** No guard stands on a wall. */
class Cases implements Generator {
    public void generate(Inputs inputs, Dice dice) {
        for (int round = 0; round < 66; round++) {
            int rows = round < 6 ? List.of(1, 316, 100_000).get(round % 3) : dice.between(1, 6);
            int columns = round < 6 ? 100_000 / rows : dice.between(2, 6);
            List<int[]> cells = Arrays.stream(
                            dice.shuffled(IntStream.range(0, rows * columns).toArray()))
                    .mapToObj(cell -> new int[] {cell / columns, cell % columns})
                    .toList();
            int guards = round < 3 ? 40_000 : dice.between(1, Math.min(300, cells.size() / 4 + 1));
            int walls = dice.between(1, Math.min(round < 3 ? 3 : 300, (cells.size() - guards + 2) / 3));
            inputs.add(
                    round < 6 ? "large" : "small",
                    rows,
                    columns,
                    cells.subList(0, guards),
                    cells.subList(guards, guards + walls));
        }
    }

    public String violation(int m, int n, int[][] guards, int[][] walls) {
        long cells = Stream.concat(Stream.of(guards), Stream.of(walls))
                .map(cell -> List.of(cell[0], cell[1]))
                .distinct()
                .count();
        return cells == guards.length + walls.length ? null : "no two guards or walls may share a cell";
    }
}
