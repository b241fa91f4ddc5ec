#![allow(dead_code)]
use std::collections::HashMap;
struct Solution;
struct Rc<'a>(&'a str);
struct ListNode;
fn max(n: i32) -> i32 { n % 3 }
impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        max(n) != 0
    }
}
fn main() {
    assert!(!Solution::first_will_win(1));
}
#[cfg(test)]
mod tests {
    fn first_will_win() {}
}
