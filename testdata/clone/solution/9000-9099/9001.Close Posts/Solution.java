class Solution {
    public boolean hasClosePair(int[] posts, int gap) {
        Arrays.sort(posts);
        for (int i = 1; i < posts.length; i++) {
            if (posts[i] - posts[i - 1] <= gap) {
                return true;
            }
        }
        return false;
    }
}
