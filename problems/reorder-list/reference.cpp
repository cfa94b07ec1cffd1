class Solution {
public:
    void reorderList(ListNode* head) {
        ListNode* slow = head;
        ListNode* fast = head;
        while (fast && fast->next) {
            slow = slow->next;
            fast = fast->next->next;
        }
        ListNode* back = reverseList(slow->next);
        // Without the cut, the front half would lead into a cycle.
        slow->next = nullptr;

        // The front half is never the shorter, so it cannot run out first.
        ListNode* front = head;
        while (back) {
            ListNode* nextFront = front->next;
            ListNode* nextBack = back->next;
            front->next = back;
            back->next = nextFront;
            front = nextFront;
            back = nextBack;
        }
    }

private:
    ListNode* reverseList(ListNode* node) {
        ListNode* previous = nullptr;
        while (node) {
            ListNode* following = node->next;
            node->next = previous;
            previous = node;
            node = following;
        }
        return previous;
    }
};
