// Suffix sums, and a table over the index and M: O(n^3) time, O(n^2) space.
impl Solution {
    pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
        let (n, mut left) = (piles.len(), 0);
        let mut best = vec![vec![0; n + 1]; n + 1];
        for i in (0..n).rev() {
            left += piles[i];
            for m in 1..=n {
                best[i][m] = (1..=(2 * m).min(n - i)).map(|x| left - best[i + x][m.max(x)]).max().unwrap();
            }
        }
        best[0][1]
    }
}
