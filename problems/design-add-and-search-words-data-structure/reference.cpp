class WordDictionary {
public:
    void addWord(string word) {
        TrieNode* node = &root;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<TrieNode>();
            node = child.get();
        }
        node->isWord = true;
    }

    bool search(string word) {
        return matches(&root, word, 0);
    }

private:
    struct TrieNode {
        array<unique_ptr<TrieNode>, 26> children;
        bool isWord = false;
    };

    TrieNode root;

    bool matches(const TrieNode* node, const string& word, size_t at) {
        if (!node) return false;
        if (at == word.size()) return node->isWord;
        if (word[at] != '.') {
            const auto& child = node->children[word[at] - 'a'];
            return matches(child.get(), word, at + 1);
        }
        // A dot fails only when every child has failed.
        for (const auto& child : node->children) {
            if (matches(child.get(), word, at + 1)) return true;
        }
        return false;
    }
};
