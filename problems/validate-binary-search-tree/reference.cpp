class Solution {
public:
    bool isValidBST(TreeNode* root) {
        // The values use all 32 bits, so "no bound" needs a wider type.
        return within(root, LLONG_MIN, LLONG_MAX);
    }

private:
    bool within(TreeNode* node, long long low, long long high) {
        if (!node) return true;
        return low < node->val && node->val < high &&
               within(node->left, low, node->val) &&
               within(node->right, node->val, high);
    }
};
