class TrieNode {
    children = new Map();
    // How many words pass through this node, or end at it.
    count = 0;
}

/**
 * @param {string[]} words
 * @param {string[]} prefixes
 * @return {number[]}
 */
function prefixCounts(words, prefixes) {
    const root = new TrieNode();
    for (const word of words) insert(root, word);
    return prefixes.map((prefix) => countWith(root, prefix));
}

function insert(node, word) {
    for (const letter of word) {
        if (!node.children.has(letter)) {
            node.children.set(letter, new TrieNode());
        }
        node = node.children.get(letter);
        node.count++;
    }
}

function countWith(node, prefix) {
    for (const letter of prefix) {
        node = node.children.get(letter);
        if (!node) return 0;
    }
    return node.count;
}
