class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        if (!root) return false;
        return same(root, subRoot) || isSubtree(root->left, subRoot) ||
               isSubtree(root->right, subRoot);
    }

private:
    bool same(TreeNode* a, TreeNode* b) {
        // A comparison skips nothing, and both trees must end together.
        if (!a || !b) return a == b;
        return a->val == b->val && same(a->left, b->left) &&
               same(a->right, b->right);
    }
};
