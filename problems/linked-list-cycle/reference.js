/**
 * @param {ListNode} head
 * @return {boolean}
 */
function hasCycle(head) {
    let slow = head, fast = head;
    // Inside a cycle the fast pointer gains one node a round, so it
    // cannot skip the slow one.
    while (fast && fast.next) {
        slow = slow.next;
        fast = fast.next.next;
        if (slow === fast) return true;
    }
    return false;
}
