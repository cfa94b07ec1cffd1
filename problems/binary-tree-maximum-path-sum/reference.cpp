class Solution {
public:
    int maxPathSum(TreeNode* root) {
        int best = root->val;
        down(root, best);
        return best;
    }

private:
    // Returns the best sum going down from this node, and records the
    // best path that turns here.
    int down(TreeNode* node, int& best) {
        if (!node) return 0;
        // A side that would lower the sum is left out.
        int left = max(down(node->left, best), 0);
        int right = max(down(node->right, best), 0);
        best = max(best, node->val + left + right);
        return node->val + max(left, right);
    }
};
