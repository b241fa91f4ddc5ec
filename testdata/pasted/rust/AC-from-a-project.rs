use crate::util::tree::{ListNode, TreeNode};
use super::Solution;
impl Solution {
    pub fn first_will_win(n: i32) -> bool {
        TreeNode::new(n).val % ListNode::new(3).val != 0
    }
}
