/** Finds all distances, through each city in turn. */
class Solution {
    public int findTheCity(int n, int[][] edges, int distanceThreshold) {
        int[][] distances = new int[n][n];
        for (int city = 0; city < n; city++) {
            Arrays.fill(distances[city], distanceThreshold + 1);
            distances[city][city] = 0;
        }
        for (int[] edge : edges) {
            distances[edge[0]][edge[1]] = edge[2];
            distances[edge[1]][edge[0]] = edge[2];
        }
        for (int via = 0; via < n; via++) {
            for (int[] from : distances) {
                for (int to = 0; to < n; to++) {
                    from[to] = Math.min(from[to], from[via] + distances[via][to]);
                }
            }
        }
        long[] reached = Arrays.stream(distances)
                .mapToLong(from -> Arrays.stream(from)
                        .filter(distance -> distance <= distanceThreshold)
                        .count())
                .toArray();
        int best = 0;
        for (int city = 0; city < n; city++) {
            best = reached[city] <= reached[best] ? city : best;
        }
        return best;
    }
}
