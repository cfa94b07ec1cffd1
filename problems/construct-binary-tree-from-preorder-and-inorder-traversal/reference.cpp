class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        int n = inorder.size();
        for (int i = 0; i < n; i++) indexOf[inorder[i]] = i;
        nextRoot = 0;
        return build(preorder, 0, n);
    }

private:
    unordered_map<int, int> indexOf;
    int nextRoot = 0;

    // The subtree of inorder[start, end). Building left before right
    // uses the roots in pre-order.
    TreeNode* build(const vector<int>& preorder, int start, int end) {
        if (start == end) return nullptr;
        TreeNode* root = new TreeNode(preorder[nextRoot++]);
        int middle = indexOf[root->val];
        root->left = build(preorder, start, middle);
        root->right = build(preorder, middle + 1, end);
        return root;
    }
};
