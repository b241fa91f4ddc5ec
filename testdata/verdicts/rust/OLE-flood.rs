impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        loop {
            println!("{:60}", n);
        }
    }
}
