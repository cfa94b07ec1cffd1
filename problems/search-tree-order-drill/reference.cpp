class Solution {
public:
    vector<int> floors(TreeNode* root, vector<int>& limits) {
        vector<int> found;
        for (int limit : limits) found.push_back(floorOf(root, limit));
        return found;
    }

private:
    int floorOf(TreeNode* node, int limit) {
        int best = -1;
        while (node) {
            if (node->val <= limit) {
                // It fits. Anything better is to its right.
                best = node->val;
                node = node->right;
            } else {
                node = node->left;
            }
        }
        return best;
    }
};
