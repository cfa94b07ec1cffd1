/**
 * @param {ListNode[]} lists
 * @return {ListNode}
 */
function mergeKLists(lists) {
    // LeetCode and drill supply this queue. JavaScript itself has no heap.
    const fronts = new PriorityQueue((a, b) => a.val - b.val);
    for (const head of lists) {
        if (head) fronts.enqueue(head);
    }
    const dummy = new ListNode();
    let tail = dummy;
    while (!fronts.isEmpty()) {
        tail.next = fronts.dequeue();
        tail = tail.next;
        if (tail.next) fronts.enqueue(tail.next);
    }
    return dummy.next;
}
