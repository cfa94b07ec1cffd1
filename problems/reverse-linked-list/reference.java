class Solution {
    public ListNode reverseList(ListNode head) {
        ListNode previous = null, node = head;
        while (node != null) {
            // Save the way to the rest before the link is turned round.
            ListNode following = node.next;
            node.next = previous;
            previous = node;
            node = following;
        }
        return previous;
    }
}
