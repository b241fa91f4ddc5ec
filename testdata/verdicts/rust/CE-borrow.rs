impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        let list = vec![n];
        drop(list);
        list.is_empty()
    }
}
// expect: Line 5: borrow of moved value
// expect: value moved here
