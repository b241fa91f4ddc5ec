// The losing lines are the multiples of 3. O(1).
impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        n % 3 != 0
    }
}
