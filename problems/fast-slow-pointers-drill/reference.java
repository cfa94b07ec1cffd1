class Solution {
    public int countBetterDays(ListNode head) {
        ListNode slow = head, fast = head;
        int count = 0;
        // Two steps are safe only if both fast and fast.next exist.
        while (fast != null && fast.next != null) {
            // When slow is on day d, fast.next is day 2d.
            if (fast.next.val > slow.val) count++;
            slow = slow.next;
            fast = fast.next.next;
        }
        return count;
    }
}
