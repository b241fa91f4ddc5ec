impl Solution {
    pub fn first_will_win(values: Vec<i32>) -> bool {
        true
    }
}
// expect: There is no method fn first_will_win(n: i32) -> bool.
// expect: Found:    fn first_will_win(values: Vec<i32>) -> bool in Solution
