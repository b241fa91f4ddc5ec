class ListNode { int val; ListNode next; ListNode(int x) { val = x; } }
class Solution {
    public ListNode reverse(ListNode head) {
        ListNode done = null;
        while (head != null) { ListNode rest = head.next; head.next = done; done = head; head = rest; }
        return done;
    }
}
