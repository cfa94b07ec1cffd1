class Solution {
public:
    int largestTilt(TreeNode* root) {
        int best = 0;
        sum(root, best);
        return best;
    }

private:
    // Returns the sum, which the parent needs, and records the tilt.
    int sum(TreeNode* node, int& best) {
        if (!node) return 0;
        int left = sum(node->left, best), right = sum(node->right, best);
        best = max(best, abs(left - right));
        return node->val + left + right;
    }
};
