/**
 * @param {ListNode} head
 * @param {number} n
 * @return {ListNode}
 */
function removeNthFromEnd(head, n) {
    // The dummy gives the head a node before it.
    const dummy = new ListNode(0, head);
    let leader = dummy, follower = dummy;
    for (let i = 0; i < n; i++) leader = leader.next;
    while (leader.next) {
        leader = leader.next;
        follower = follower.next;
    }
    follower.next = follower.next.next;
    return dummy.next;
}
