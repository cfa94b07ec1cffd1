class Solution {
    public ListNode removeBelow(ListNode head, int limit) {
        // With a dummy in front, the first node is no special case.
        ListNode dummy = new ListNode(), tail = dummy;
        for (ListNode node = head; node != null; node = node.next) {
            if (node.val >= limit) {
                tail.next = node;
                tail = node;
            }
        }
        // Removed nodes may still follow the last one that was kept.
        tail.next = null;
        return dummy.next;
    }
}
