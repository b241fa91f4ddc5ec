def reverse(head):
    done = None
    while head:
        done, head = ListNode(head.val, done), head.next
    return done
