class Solution {
    public ListNode removeNthFromEnd(ListNode head, int n) {
        // The dummy gives the head a node before it.
        ListNode dummy = new ListNode(0, head);
        ListNode leader = dummy, follower = dummy;
        for (int i = 0; i < n; i++) leader = leader.next;
        while (leader.next != null) {
            leader = leader.next;
            follower = follower.next;
        }
        follower.next = follower.next.next;
        return dummy.next;
    }
}
