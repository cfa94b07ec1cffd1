class Solution {
    public void reorderList(ListNode head) {
        ListNode slow = head, fast = head;
        while (fast != null && fast.next != null) {
            slow = slow.next;
            fast = fast.next.next;
        }
        ListNode back = reverse(slow.next);
        // Without the cut, the front half would lead into a cycle.
        slow.next = null;

        // The front half is never the shorter, so it cannot run out first.
        ListNode front = head;
        while (back != null) {
            ListNode nextFront = front.next, nextBack = back.next;
            front.next = back;
            back.next = nextFront;
            front = nextFront;
            back = nextBack;
        }
    }

    private ListNode reverse(ListNode node) {
        ListNode previous = null;
        while (node != null) {
            ListNode following = node.next;
            node.next = previous;
            previous = node;
            node = following;
        }
        return previous;
    }
}
