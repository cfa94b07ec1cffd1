class Solution {
public:
    vector<int> visibleBehind(vector<int>& heights) {
        // The towers that are not hidden. Heights fall towards the top.
        vector<int> stack;
        vector<int> counts;
        for (int height : heights) {
            // Pop what this one hides, read the stack, then push.
            while (!stack.empty() && stack.back() <= height) {
                stack.pop_back();
            }
            counts.push_back(stack.size());
            stack.push_back(height);
        }
        return counts;
    }
};
