// The losing heaps leave 0 or 1 when divided by 7. O(1).
impl Solution {
    pub fn game_of_stones(n: i32) -> String {
        String::from(if n % 7 < 2 { "Second" } else { "First" })
    }
}
