// The losing squares are the top left quarter of each block of 4 by 4. O(1).
impl Solution {
    pub fn chessboard_game(x: i32, y: i32) -> String {
        String::from(if (x - 1) % 4 < 2 && (y - 1) % 4 < 2 { "Second" } else { "First" })
    }
}
