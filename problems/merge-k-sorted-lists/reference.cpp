class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        // Comparing with > puts the smallest node on top.
        auto later = [](ListNode* a, ListNode* b) {
            return a->val > b->val;
        };
        priority_queue<ListNode*, vector<ListNode*>, decltype(later)> heap;
        for (ListNode* head : lists) {
            if (head) heap.push(head);
        }
        ListNode dummy;
        ListNode* tail = &dummy;
        while (!heap.empty()) {
            tail->next = heap.top();
            heap.pop();
            tail = tail->next;
            if (tail->next) heap.push(tail->next);
        }
        return dummy.next;
    }
};
