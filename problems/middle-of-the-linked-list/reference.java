class Solution {
    public ListNode middleNode(ListNode head) {
        ListNode slow = head, fast = head;
        // fast is always twice as far from the head as slow.
        while (fast != null && fast.next != null) {
            slow = slow.next;
            fast = fast.next.next;
        }
        return slow;
    }
}
