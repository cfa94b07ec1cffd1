/**
 * @param {ListNode} head
 * @return {ListNode}
 */
function middleNode(head) {
    let slow = head, fast = head;
    // fast is always twice as far from the head as slow.
    while (fast && fast.next) {
        slow = slow.next;
        fast = fast.next.next;
    }
    return slow;
}
