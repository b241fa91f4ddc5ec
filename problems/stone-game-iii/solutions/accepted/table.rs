// A table of the mover's leads, from the right: O(n) time and space.
impl Solution {
    pub fn stone_game_iii(stone_value: Vec<i32>) -> String {
        let n = stone_value.len();
        let mut lead = vec![0; n + 1];
        for i in (0..n).rev() {
            let leads = (i + 1..=n.min(i + 3)).map(|end| stone_value[i..end].iter().sum::<i32>() - lead[end]);
            lead[i] = leads.max().unwrap();
        }
        String::from(["Bob", "Tie", "Alice"][(lead[0].signum() + 1) as usize])
    }
}
