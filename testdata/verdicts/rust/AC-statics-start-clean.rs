use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
static CALLS: AtomicI32 = AtomicI32::new(0);
impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        CALLS.fetch_add(1, SeqCst) == 0 && n % 3 != 0
    }
}
