const EMPTY = "#";

/**
 * @param {TreeNode} root
 * @return {string}
 */
function serialize(root) {
    const tokens = [];

    // Pre-order, with a marker for each empty subtree, so that each
    // subtree shows where it ends.
    function write(node) {
        if (!node) {
            tokens.push(EMPTY);
            return;
        }
        tokens.push(node.val);
        write(node.left);
        write(node.right);
    }

    write(root);
    return tokens.join(",");
}

/**
 * @param {string} data
 * @return {TreeNode}
 */
function deserialize(data) {
    const tokens = data.split(",");
    let next = 0;

    // Uses up exactly the tokens of one subtree.
    function read() {
        const token = tokens[next++];
        if (token === EMPTY) return null;
        const node = new TreeNode(Number(token));
        node.left = read();
        node.right = read();
        return node;
    }

    return read();
}
