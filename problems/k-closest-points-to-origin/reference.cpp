class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        // Squared distance and index. The farthest point kept is on top,
        // ready to leave.
        priority_queue<pair<int, int>> heap;
        for (int i = 0; i < (int)points.size(); i++) {
            int x = points[i][0], y = points[i][1];
            heap.emplace(x * x + y * y, i);
            if ((int)heap.size() > k) heap.pop();
        }
        vector<vector<int>> closest;
        for (; !heap.empty(); heap.pop()) {
            closest.push_back(points[heap.top().second]);
        }
        return closest;
    }
};
