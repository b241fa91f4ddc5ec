class Solution {
    public ListNode reverse(ListNode head) { if (head != null) head.next = head; return head; }
}
