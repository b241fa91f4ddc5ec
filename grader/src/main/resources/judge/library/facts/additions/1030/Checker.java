/** Cells at one distance may come in any order. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] centre = {((Long) arguments.get(2)).intValue(), ((Long) arguments.get(3)).intValue()};
        if (!Plain.sorted(actual).equals(Plain.sorted(expected))) {
            return "each cell must be listed once";
        }
        List<Integer> distances = ((List<?>) actual)
                .stream()
                        .map(Plain::ints)
                        .map(cell -> Math.abs(cell[0] - centre[0]) + Math.abs(cell[1] - centre[1]))
                        .toList();
        return distances.equals(distances.stream().sorted().toList()) ? null : "the nearer cells must come first";
    }
}
