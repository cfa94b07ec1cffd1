/**
 * @param {TreeNode} root
 * @return {number}
 */
function heaviestLevel(root) {
    let queue = [root];
    let best = -Infinity, bestDepth = 0;
    for (let depth = 0; queue.length > 0; depth++) {
        // shift() can take O(n), so each level gets an array of its own.
        const level = queue;
        queue = [];
        let total = 0;
        for (const node of level) {
            total += node.val;
            if (node.left) queue.push(node.left);
            if (node.right) queue.push(node.right);
        }
        if (total > best) {
            best = total;
            bestDepth = depth;
        }
    }
    return bestDepth;
}
