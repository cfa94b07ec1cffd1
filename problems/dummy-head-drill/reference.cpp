class Solution {
public:
    ListNode* removeBelow(ListNode* head, int limit) {
        // With a dummy in front, the first node is no special case.
        ListNode dummy;
        ListNode* tail = &dummy;
        for (ListNode* node = head; node; node = node->next) {
            if (node->val >= limit) {
                tail->next = node;
                tail = node;
            }
        }
        // Removed nodes may still follow the last one that was kept.
        tail->next = nullptr;
        return dummy.next;
    }
};
