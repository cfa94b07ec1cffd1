class Solution {
public:
    int heaviestLevel(TreeNode* root) {
        queue<TreeNode*> waiting;
        waiting.push(root);
        int best = INT_MIN, bestDepth = 0;
        for (int depth = 0; !waiting.empty(); depth++) {
            int total = 0;
            // The size is read once, while the queue holds one level.
            for (int size = waiting.size(); size > 0; size--) {
                TreeNode* node = waiting.front();
                waiting.pop();
                total += node->val;
                if (node->left) waiting.push(node->left);
                if (node->right) waiting.push(node->right);
            }
            if (total > best) {
                best = total;
                bestDepth = depth;
            }
        }
        return bestDepth;
    }
};
