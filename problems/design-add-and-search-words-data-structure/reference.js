class TrieNode {
    children = new Map();
    isWord = false;
}

class WordDictionary {
    root = new TrieNode();

    /** @param {string} word */
    addWord(word) {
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
        return this.matches(this.root, word, 0);
    }

    matches(node, word, at) {
        if (!node) return false;
        if (at === word.length) return node.isWord;
        if (word[at] !== ".") {
            return this.matches(node.children.get(word[at]), word, at + 1);
        }
        // A dot fails only when every child has failed.
        for (const child of node.children.values()) {
            if (this.matches(child, word, at + 1)) return true;
        }
        return false;
    }
}
