/** Always steps to the highest cell that is in reach. */
class Solution {
    public int maximumMinimumPath(int[][] grid) {
        boolean[][] seen = new boolean[grid.length][grid[0].length];
        PriorityQueue<int[]> reach = new PriorityQueue<>((a, b) -> Integer.compare(grid[b[0]][b[1]], grid[a[0]][a[1]]));
        reach.add(new int[] {0, 0});
        int lowest = grid[0][0];
        while (true) {
            int[] cell = reach.remove();
            lowest = Math.min(lowest, grid[cell[0]][cell[1]]);
            if (cell[0] == grid.length - 1 && cell[1] == grid[0].length - 1) {
                return lowest;
            }
            for (int[] step : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int row = cell[0] + step[0];
                int column = cell[1] + step[1];
                if (row >= 0 && row < grid.length && column >= 0 && column < grid[0].length && !seen[row][column]) {
                    seen[row][column] = true;
                    reach.add(new int[] {row, column});
                }
            }
        }
    }
}
