/**
 * @param {ListNode} head
 * @param {number} limit
 * @return {ListNode}
 */
function removeBelow(head, limit) {
    // With a dummy in front, the first node is no special case.
    const dummy = new ListNode();
    let tail = dummy;
    for (let node = head; node; node = node.next) {
        if (node.val >= limit) {
            tail.next = node;
            tail = node;
        }
    }
    // Removed nodes may still follow the last one that was kept.
    tail.next = null;
    return dummy.next;
}
