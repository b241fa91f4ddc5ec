// The mover's leads from the next two coins on: O(n) time, O(1) space.
impl Solution {
    pub fn first_will_win(values: Vec<i32>) -> bool {
        let (mut next, mut after) = (values[values.len() - 1], 0);
        for pair in values.windows(2).rev() {
            (next, after) = (pair[0] + (pair[1] - after).max(-next), next);
        }
        next > 0
    }
}
