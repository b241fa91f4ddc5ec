impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        std::thread::sleep(std::time::Duration::from_secs(100));
        n % 3 != 0
    }
}
