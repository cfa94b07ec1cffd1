/**
 * @param {ListNode} l1
 * @param {ListNode} l2
 * @return {ListNode}
 */
function addTwoNumbers(l1, l2) {
    const dummy = new ListNode();
    let tail = dummy, carry = 0;
    // A last carry needs a node of its own.
    while (l1 || l2 || carry) {
        const total = carry + (l1?.val ?? 0) + (l2?.val ?? 0);
        l1 = l1?.next;
        l2 = l2?.next;
        tail.next = new ListNode(total % 10);
        tail = tail.next;
        carry = Math.floor(total / 10);
    }
    return dummy.next;
}
