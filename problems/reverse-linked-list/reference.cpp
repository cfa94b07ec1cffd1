class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        ListNode* previous = nullptr;
        ListNode* node = head;
        while (node) {
            // Save the way to the rest before the link is turned round.
            ListNode* following = node->next;
            node->next = previous;
            previous = node;
            node = following;
        }
        return previous;
    }
};
