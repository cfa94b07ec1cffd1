class Trie {
public:
    void insert(string word) {
        TrieNode* node = &root;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<TrieNode>();
            node = child.get();
        }
        node->isWord = true;
    }

    bool search(string word) {
        TrieNode* node = walk(word);
        return node && node->isWord;
    }

    bool startsWith(string prefix) {
        return walk(prefix) != nullptr;
    }

private:
    struct TrieNode {
        array<unique_ptr<TrieNode>, 26> children;
        // A word can end inside another, so the shape does not show it.
        bool isWord = false;
    };

    TrieNode root;

    TrieNode* walk(const string& text) {
        TrieNode* node = &root;
        for (char letter : text) {
            node = node->children[letter - 'a'].get();
            if (!node) return nullptr;
        }
        return node;
    }
};
