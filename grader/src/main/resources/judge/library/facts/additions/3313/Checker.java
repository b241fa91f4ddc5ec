/** Any node will do that is as far. */
class Checker implements judge.kit.Checker {
    public String check(List<?> arguments, Object expected, Object actual) {
        int[] right = Plain.ints(expected);
        int[] given = Plain.ints(actual);
        if (given.length != right.length || IntStream.of(given).anyMatch(node -> node < 0 || node >= right.length)) {
            return "it must name one node for each node";
        }
        Distances distances = distancesIn((List<?>) arguments.get(0));
        return IntStream.range(0, right.length)
                .filter(node -> distances.between(node, given[node]) != distances.between(node, right[node]))
                .mapToObj(node -> right[node] + " is further from " + node + " than " + given[node] + " is")
                .findFirst()
                .orElse(null);
    }

    private static Distances distancesIn(List<?> edges) {
        List<List<Integer>> neighbours = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(edges.size() + 1)
                .toList();
        edges.stream().map(Plain::ints).forEach(edge -> {
            neighbours.get(edge[0]).add(edge[1]);
            neighbours.get(edge[1]).add(edge[0]);
        });
        int[] parents = new int[neighbours.size()];
        int[] order = new int[neighbours.size()];
        for (int next = 0, reached = 1; next < reached; next++) {
            for (int child : neighbours.get(order[next])) {
                if (child != parents[order[next]]) {
                    parents[child] = order[next];
                    order[reached++] = child;
                }
            }
        }
        return new Distances(parents, order);
    }
}
