/**
 * @param {ListNode} head
 * @param {number} k
 * @return {ListNode}
 */
function reverseKGroup(head, k) {
    const dummy = new ListNode(0, head);
    let before = dummy;
    while (true) {
        const first = before.next;
        let after = first;
        for (let i = 0; i < k; i++) {
            if (!after) return dummy.next;
            after = after.next;
        }
        // Starting prev at after joins the group to the rest.
        let prev = after, node = first;
        while (node !== after) {
            const following = node.next;
            node.next = prev;
            prev = node;
            node = following;
        }
        before.next = prev;
        before = first;
    }
}
