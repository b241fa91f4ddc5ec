// A rolling row of the mover's leads: O(n^2) time, O(n) space.
impl Solution {
    pub fn stone_game(piles: Vec<i32>) -> bool {
        let mut lead = piles.clone();
        for i in (0..piles.len() - 1).rev() {
            for j in i + 1..piles.len() {
                lead[j] = (piles[i] - lead[j]).max(piles[j] - lead[j - 1]);
            }
        }
        lead[piles.len() - 1] > 0
    }
}
