class Solution {
    public boolean hasCycle(ListNode head) {
        ListNode slow = head, fast = head;
        // Inside a cycle the fast pointer gains one node a round, so it
        // cannot skip the slow one.
        while (fast != null && fast.next != null) {
            slow = slow.next;
            fast = fast.next.next;
            if (slow == fast) return true;
        }
        return false;
    }
}
