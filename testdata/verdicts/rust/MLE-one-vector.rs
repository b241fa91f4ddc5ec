impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        std::hint::black_box(vec![1u8; 1 << 30]).len() > n as usize
    }
}
