/**
 * @param {Node} head
 * @return {Node}
 */
function copyRandomList(head) {
    // The key is the node itself, because values can repeat.
    const copies = new Map([[null, null]]);
    for (let node = head; node; node = node.next) {
        copies.set(node, new Node(node.val));
    }
    // Every copy exists now, so a pointer may lead anywhere.
    for (let node = head; node; node = node.next) {
        const copy = copies.get(node);
        copy.next = copies.get(node.next);
        copy.random = copies.get(node.random);
    }
    return copies.get(head);
}
