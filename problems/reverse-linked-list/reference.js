/**
 * @param {ListNode} head
 * @return {ListNode}
 */
function reverseList(head) {
    let previous = null, node = head;
    while (node) {
        // Save the way to the rest before the link is turned round.
        const following = node.next;
        node.next = previous;
        previous = node;
        node = following;
    }
    return previous;
}
