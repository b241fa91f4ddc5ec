impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        std::thread::Builder::new().stack_size(512 << 20).spawn(move || n % 3 != 0).unwrap().join().unwrap()
    }
}
