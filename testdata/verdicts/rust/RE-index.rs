impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        let table = vec![true; 3];
        table[n as usize + 3]
    }
}
// expect: panicked: index out of bounds
// expect: (line 4)
