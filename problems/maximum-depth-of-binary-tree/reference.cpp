class Solution {
public:
    int maxDepth(TreeNode* root) {
        // The only base case: a leaf is a node with two empty subtrees.
        if (!root) return 0;
        return 1 + max(maxDepth(root->left), maxDepth(root->right));
    }
};
