impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        !HashSet::from([0]).contains(&(n % 3))
    }
}
