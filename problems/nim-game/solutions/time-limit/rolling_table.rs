// Keeps the last three answers: O(n) time, O(1) space.
impl Solution {
    pub fn can_win_nim(n: i32) -> bool {
        (0..n).fold((true, true, false), |(three, two, one), _| (two, one, !three || !two || !one)).2
    }
}
