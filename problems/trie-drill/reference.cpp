struct TrieNode {
    array<unique_ptr<TrieNode>, 26> children;
    // How many words pass through this node, or end at it.
    int count = 0;
};

class Solution {
public:
    vector<int> prefixCounts(vector<string>& words,
                             vector<string>& prefixes) {
        TrieNode root;
        for (const string& word : words) insert(&root, word);
        vector<int> counts;
        for (const string& prefix : prefixes) {
            counts.push_back(countWith(&root, prefix));
        }
        return counts;
    }

private:
    void insert(TrieNode* node, const string& word) {
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<TrieNode>();
            node = child.get();
            node->count++;
        }
    }

    int countWith(TrieNode* node, const string& prefix) {
        for (char letter : prefix) {
            node = node->children[letter - 'a'].get();
            if (!node) return 0;
        }
        return node->count;
    }
};
