class Solution {
public:
    ListNode* reverseKGroup(ListNode* head, int k) {
        ListNode dummy(0, head);
        ListNode* before = &dummy;
        while (true) {
            ListNode* first = before->next;
            ListNode* after = first;
            for (int i = 0; i < k; i++) {
                if (!after) return dummy.next;
                after = after->next;
            }
            // Starting prev at after joins the group to the rest.
            ListNode* prev = after;
            ListNode* node = first;
            while (node != after) {
                ListNode* following = node->next;
                node->next = prev;
                prev = node;
                node = following;
            }
            before->next = prev;
            before = first;
        }
    }
};
