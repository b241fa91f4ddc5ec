/** Any leaf will do that is as near. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        List<?> tree = (List<?>) arguments.get(0);
        int[] nodes = IntStream.range(0, tree.size())
                .filter(place -> tree.get(place) != null)
                .toArray();
        int[] parents = IntStream.range(0, tree.size())
                .map(place -> place == 0 ? 0 : nodes[(place - 1) / 2])
                .toArray();
        int leaf = tree.indexOf(actual);
        int target = tree.indexOf(arguments.get(1));
        Distances distances = new Distances(parents, nodes);
        return leaf >= 0
                        && IntStream.of(nodes).noneMatch(node -> node > 0 && parents[node] == leaf)
                        && distances.between(target, leaf) == distances.between(target, tree.indexOf(expected))
                ? null
                : "one nearest leaf is " + expected;
    }
}
