impl Solution {
    pub fn first_will_win(&self, n: i32) -> bool {
        n % 3 != 0
    }
}
