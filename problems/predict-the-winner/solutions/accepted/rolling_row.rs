// A rolling row of the mover's leads: O(n^2) time, O(n) space.
impl Solution {
    pub fn predict_the_winner(nums: Vec<i32>) -> bool {
        let mut lead = nums.clone();
        for i in (0..nums.len() - 1).rev() {
            for j in i + 1..nums.len() {
                lead[j] = (nums[i] - lead[j]).max(nums[j] - lead[j - 1]);
            }
        }
        lead[nums.len() - 1] >= 0
    }
}
