/**
 * @param {ListNode} head
 * @return {void} Changes head in place.
 */
function reorderList(head) {
    let slow = head, fast = head;
    while (fast && fast.next) {
        slow = slow.next;
        fast = fast.next.next;
    }
    let back = reverse(slow.next);
    // Without the cut, the front half would lead into a cycle.
    slow.next = null;

    // The front half is never the shorter, so it cannot run out first.
    let front = head;
    while (back) {
        const nextFront = front.next, nextBack = back.next;
        front.next = back;
        back.next = nextFront;
        front = nextFront;
        back = nextBack;
    }
}

function reverse(node) {
    let previous = null;
    while (node) {
        const following = node.next;
        node.next = previous;
        previous = node;
        node = following;
    }
    return previous;
}
