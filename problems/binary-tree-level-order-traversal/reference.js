/**
 * @param {TreeNode} root
 * @return {number[][]}
 */
function levelOrder(root) {
    const levels = [];
    // One array for each level serves as the queue, as shift() can be O(n).
    let level = root ? [root] : [];
    while (level.length > 0) {
        levels.push(level.map((node) => node.val));
        const next = [];
        for (const node of level) {
            if (node.left) next.push(node.left);
            if (node.right) next.push(node.right);
        }
        level = next;
    }
    return levels;
}
