class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> levels;
        queue<TreeNode*> waiting;
        if (root) waiting.push(root);
        while (!waiting.empty()) {
            // Read once, while the queue holds exactly this level.
            int width = waiting.size();
            vector<int> level;
            for (int i = 0; i < width; i++) {
                TreeNode* node = waiting.front();
                waiting.pop();
                level.push_back(node->val);
                if (node->left) waiting.push(node->left);
                if (node->right) waiting.push(node->right);
            }
            levels.push_back(level);
        }
        return levels;
    }
};
