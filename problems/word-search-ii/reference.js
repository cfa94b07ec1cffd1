class TrieNode {
    children = new Map();
    word = null;
}

/**
 * @param {string[][]} board
 * @param {string[]} words
 * @return {string[]}
 */
function findWords(board, words) {
    const root = new TrieNode();
    for (const word of words) {
        let node = root;
        for (const letter of word) {
            if (!node.children.has(letter)) {
                node.children.set(letter, new TrieNode());
            }
            node = node.children.get(letter);
        }
        node.word = word;
    }

    const rows = board.length, columns = board[0].length;
    const found = [];

    function explore(r, c, parent) {
        if (r < 0 || r >= rows || c < 0 || c >= columns) return;
        const letter = board[r][c];
        const node = parent.children.get(letter);
        if (!node) return;
        if (node.word !== null) {
            // Taken out, so that a second trail cannot report it again.
            found.push(node.word);
            node.word = null;
        }
        board[r][c] = "#";
        explore(r + 1, c, node);
        explore(r - 1, c, node);
        explore(r, c + 1, node);
        explore(r, c - 1, node);
        board[r][c] = letter;
    }

    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < columns; c++) explore(r, c, root);
    }
    return found;
}
