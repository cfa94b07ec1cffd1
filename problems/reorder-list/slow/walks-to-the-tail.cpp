class Solution {
public:
    void reorderList(ListNode* head) {
        while (head && head->next && head->next->next) {
            ListNode* beforeTail = head;
            while (beforeTail->next->next) beforeTail = beforeTail->next;
            ListNode* tail = beforeTail->next;
            beforeTail->next = nullptr;
            tail->next = head->next;
            head->next = tail;
            head = tail->next;
        }
    }
};
