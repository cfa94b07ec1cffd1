class Solution {
    public ListNode mergeKLists(ListNode[] lists) {
        // The smallest node left is always at the front of some list.
        PriorityQueue<ListNode> fronts =
                new PriorityQueue<>(Comparator.comparingInt(n -> n.val));
        for (ListNode head : lists) {
            if (head != null) fronts.add(head);
        }
        ListNode dummy = new ListNode();
        ListNode tail = dummy;
        while (!fronts.isEmpty()) {
            tail.next = fronts.poll();
            tail = tail.next;
            if (tail.next != null) fronts.add(tail.next);
        }
        return dummy.next;
    }
}
