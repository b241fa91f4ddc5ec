use rand::Rng;
impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        rand::thread_rng().gen()
    }
}
// expect: Line 1: rand is not available
