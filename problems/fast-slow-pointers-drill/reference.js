/**
 * @param {ListNode} head
 * @return {number}
 */
function countBetterDays(head) {
    let slow = head, fast = head;
    let count = 0;
    // Two steps are safe only if both fast and fast.next exist.
    while (fast && fast.next) {
        // When slow is on day d, fast.next is day 2d.
        if (fast.next.val > slow.val) count++;
        slow = slow.next;
        fast = fast.next.next;
    }
    return count;
}
