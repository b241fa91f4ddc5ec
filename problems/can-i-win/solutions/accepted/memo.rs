// A memo over the bit mask of used numbers: O(n 2^n) time, O(2^n) space.
impl Solution {
    pub fn can_i_win(most: i32, total: i32) -> bool {
        most * (most + 1) / 2 >= total && Self::wins(most, 0, total, &mut HashMap::new())
    }

    fn wins(most: i32, used: i32, needed: i32, memo: &mut HashMap<i32, bool>) -> bool {
        if let Some(&known) = memo.get(&used) {
            return known;
        }
        let mut free = (1..=most).rev().filter(|k| used & (1 << k) == 0);
        let found = free.any(|k| k >= needed || !Self::wins(most, used | (1 << k), needed - k, memo));
        memo.insert(used, found);
        found
    }
}
