impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        std::hint::black_box(i32::MAX) + 1 < 0 && n % 3 != 0
    }
}
