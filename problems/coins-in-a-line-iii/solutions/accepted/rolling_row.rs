// A rolling row of the mover's leads: O(n^2) time, O(n) space.
impl Solution {
    pub fn first_will_win(values: Vec<i32>) -> bool {
        let mut lead = values.clone();
        for i in (0..values.len() - 1).rev() {
            for j in i + 1..values.len() {
                lead[j] = (values[i] - lead[j]).max(values[j] - lead[j - 1]);
            }
        }
        lead[values.len() - 1] > 0
    }
}
