/**
 * @param {TreeNode} root
 * @param {number} k
 * @return {number}
 */
function kthSmallest(root, k) {
    const waiting = [];
    let node = root;
    while (true) {
        // A node waits until everything on its left has been counted.
        while (node) {
            waiting.push(node);
            node = node.left;
        }
        const smallest = waiting.pop();
        if (--k === 0) return smallest.val;
        node = smallest.right;
    }
}
