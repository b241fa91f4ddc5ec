impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        n > 0
    }
}
