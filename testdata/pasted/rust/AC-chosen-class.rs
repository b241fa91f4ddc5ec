// class: Second
impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        false
    }
}
struct Second;
impl Second {
    pub fn first_will_win(n: i32) -> bool {
        n % 3 != 0
    }
}
