impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        std::process::exit(n - n + 3)
    }
}
// expect: status 3
