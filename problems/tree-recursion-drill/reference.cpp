class Solution {
public:
    int countOnlyChildParents(TreeNode* root) {
        if (!root) return 0;
        // The two calls cover every node but this one.
        int left = countOnlyChildParents(root->left);
        int right = countOnlyChildParents(root->right);
        bool hasOne = (root->left == nullptr) != (root->right == nullptr);
        return left + right + (hasOne ? 1 : 0);
    }
};
