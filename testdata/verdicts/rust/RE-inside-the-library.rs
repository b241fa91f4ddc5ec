fn table_size(n: i32) -> usize {
    std::hint::black_box(n as usize * 0)
}
impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        let mut table = vec![n];
        table.chunks_mut(table_size(n)).count() > 0
    }
}
// expect: (line 7)
