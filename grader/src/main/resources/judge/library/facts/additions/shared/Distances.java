/** How many edges lie between two nodes of a tree. */
class Distances {
    private final int[] depths;

    /** The ancestor of each node that is 1, 2, 4 and so on steps above it, or else the root. */
    private final int[][] ancestors;

    /** The root is its own parent, and {@code order} has each node after its parent. */
    Distances(int[] parents, int[] order) {
        depths = new int[parents.length];
        for (int node : order) {
            depths[node] = parents[node] == node ? 0 : depths[parents[node]] + 1;
        }
        ancestors = Stream.iterate(
                        parents,
                        above -> IntStream.of(above).map(node -> above[node]).toArray())
                .limit(18)
                .toArray(int[][]::new);
    }

    int between(int one, int other) {
        int low = depths[one] > depths[other] ? one : other;
        int high = one + other - low;
        for (int level = ancestors.length - 1; level >= 0; level--) {
            low = depths[ancestors[level][low]] >= depths[high] ? ancestors[level][low] : low;
        }
        for (int level = ancestors.length - 1; level >= 0; level--) {
            if (ancestors[level][low] != ancestors[level][high]) {
                low = ancestors[level][low];
                high = ancestors[level][high];
            }
        }
        return depths[one] + depths[other] - 2 * depths[low == high ? low : ancestors[0][low]];
    }
}
