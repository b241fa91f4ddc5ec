impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        std::hint::black_box(Self::first_will_win(n + 1))
    }
}
// expect: overflowed the stack
