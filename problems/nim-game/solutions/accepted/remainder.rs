// The losing heaps are the multiples of 4. O(1).
impl Solution {
    pub fn can_win_nim(n: i32) -> bool {
        n % 4 != 0
    }
}
