class Solution {
public:
    ListNode* removeNthFromEnd(ListNode* head, int n) {
        // The dummy gives the head a node before it.
        ListNode dummy(0, head);
        ListNode* leader = &dummy;
        ListNode* follower = &dummy;
        for (int i = 0; i < n; i++) leader = leader->next;
        while (leader->next) {
            leader = leader->next;
            follower = follower->next;
        }
        follower->next = follower->next->next;
        return dummy.next;
    }
};
