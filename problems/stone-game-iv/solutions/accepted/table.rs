// A pile wins if taking some square leaves one that loses: O(n sqrt n) time, O(n) space.
impl Solution {
    pub fn winner_square_game(n: i32) -> bool {
        let mut wins = vec![false; n as usize + 1];
        for pile in 1..wins.len() {
            wins[pile] =
                (1..).map(|root| root * root).take_while(|&square| square <= pile).any(|square| !wins[pile - square]);
        }
        wins[n as usize]
    }
}
