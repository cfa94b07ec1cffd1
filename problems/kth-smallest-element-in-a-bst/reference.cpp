class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        stack<TreeNode*> waiting;
        TreeNode* node = root;
        while (true) {
            // A node waits until everything on its left has been counted.
            while (node) {
                waiting.push(node);
                node = node->left;
            }
            TreeNode* smallest = waiting.top();
            waiting.pop();
            if (--k == 0) return smallest->val;
            node = smallest->right;
        }
    }
};
