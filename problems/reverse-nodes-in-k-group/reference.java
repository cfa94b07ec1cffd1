class Solution {
    public ListNode reverseKGroup(ListNode head, int k) {
        ListNode dummy = new ListNode(0, head), before = dummy;
        while (true) {
            ListNode first = before.next, after = first;
            for (int i = 0; i < k; i++) {
                if (after == null) return dummy.next;
                after = after.next;
            }
            // Starting prev at after joins the group to the rest.
            ListNode prev = after, node = first;
            while (node != after) {
                ListNode following = node.next;
                node.next = prev;
                prev = node;
                node = following;
            }
            before.next = prev;
            before = first;
        }
    }
}
