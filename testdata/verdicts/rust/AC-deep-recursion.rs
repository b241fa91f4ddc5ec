fn depth(n: i32) -> i32 {
    if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 }
}
impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        depth(100_000) == 100_000 && n % 3 != 0
    }
}
