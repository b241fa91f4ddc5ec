class Solution {
    public void flip(boolean rows, char[][] grid) { if (rows) Collections.reverse(Arrays.asList(grid)); }
}
