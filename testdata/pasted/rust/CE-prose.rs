Here is my solution to the problem
impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        n % 3 != 0
    }
}
// expect: Line 1 is not code
