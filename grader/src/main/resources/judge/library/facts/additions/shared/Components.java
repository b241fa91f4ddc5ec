/** Which nodes the edges join. */
class Components {
    private final int[] leaders;

    /** The nodes are numbered from 0 or from 1. */
    Components(int nodes, int[][] edges) {
        leaders = IntStream.rangeClosed(0, nodes).toArray();
        for (int[] edge : edges) {
            leaders[leader(edge[0])] = leader(edge[1]);
        }
    }

    boolean joins(int one, int other) {
        return leader(one) == leader(other);
    }

    private int leader(int node) {
        while (leaders[node] != node) {
            leaders[node] = leaders[leaders[node]];
            node = leaders[node];
        }
        return node;
    }
}
