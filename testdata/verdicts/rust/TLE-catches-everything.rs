impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        loop {
            std::hint::black_box(n);
        }
    }
}
