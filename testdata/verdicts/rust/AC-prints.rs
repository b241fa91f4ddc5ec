impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        print!("thinking");
        n % 3 != 0
    }
}
// expect printed: thinking
