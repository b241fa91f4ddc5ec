ListNode* reverse(ListNode* head) {
    ListNode* done = nullptr;
    for (; head; head = head->next) done = new ListNode(head->val, done);
    return done;
}
