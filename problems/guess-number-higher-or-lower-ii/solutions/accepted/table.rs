// An interval table: O(n^3) time, O(n^2) space.
impl Solution {
    pub fn get_money_amount(n: i32) -> i32 {
        let n = n as usize;
        let mut cost = vec![vec![0; n + 1]; n + 2];
        for low in (1..=n).rev() {
            for high in low + 1..=n {
                cost[low][high] = (low..=high).map(|x| x + cost[low][x - 1].max(cost[x + 1][high])).min().unwrap();
            }
        }
        cost[1][n] as i32
    }
}
