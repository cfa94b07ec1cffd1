class Solution {
public:
    vector<int> visitPlaces(TreeNode* root, TreeNode* target) {
        vector<int> preorder, inorder, postorder;
        // The orders differ only in when the node itself is handled.
        function<void(TreeNode*)> dfs = [&](TreeNode* node) {
            if (!node) return;
            preorder.push_back(node->val);
            dfs(node->left);
            inorder.push_back(node->val);
            dfs(node->right);
            postorder.push_back(node->val);
        };
        dfs(root);
        auto place = [&](const vector<int>& order) -> int {
            return ranges::find(order, target->val) - order.begin();
        };
        return {place(preorder), place(inorder), place(postorder)};
    }
};
