// Whoever holds an even number can keep it that way. O(1).
impl Solution {
    pub fn divisor_game(n: i32) -> bool {
        n % 2 == 0
    }
}
