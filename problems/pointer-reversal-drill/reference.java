class Solution {
    public ListNode moveCards(ListNode source, ListNode pile, int k) {
        ListNode previous = pile, current = source;
        for (int moves = 0; current != null && moves < k; moves++) {
            // Save the way to the rest before the link is turned round.
            ListNode following = current.next;
            current.next = previous;
            previous = current;
            current = following;
        }
        return previous;
    }
}
