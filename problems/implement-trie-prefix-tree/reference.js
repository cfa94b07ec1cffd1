class TrieNode {
    children = new Map();
    // A word can end inside another, so the shape does not show it.
    isWord = false;
}

class Trie {
    root = new TrieNode();

    /** @param {string} word */
    insert(word) {
        let node = this.root;
        for (const letter of word) {
            if (!node.children.has(letter)) {
                node.children.set(letter, new TrieNode());
            }
            node = node.children.get(letter);
        }
        node.isWord = true;
    }

    /**
     * @param {string} word
     * @return {boolean}
     */
    search(word) {
        const node = this.walk(word);
        return node !== null && node.isWord;
    }

    /**
     * @param {string} prefix
     * @return {boolean}
     */
    startsWith(prefix) {
        return this.walk(prefix) !== null;
    }

    walk(text) {
        let node = this.root;
        for (const letter of text) {
            node = node.children.get(letter);
            if (!node) return null;
        }
        return node;
    }
}
