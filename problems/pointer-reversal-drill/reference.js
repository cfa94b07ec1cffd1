/**
 * @param {ListNode} source
 * @param {ListNode} pile
 * @param {number} k
 * @return {ListNode}
 */
function moveCards(source, pile, k) {
    let previous = pile, current = source;
    for (let moves = 0; current && moves < k; moves++) {
        // Save the way to the rest before the link is turned round.
        const following = current.next;
        current.next = previous;
        previous = current;
        current = following;
    }
    return previous;
}
