class Solution {
public:
    int trimTallestHedges(vector<int>& heights, int cuts) {
        // Largest first. Building it from a range takes only O(n).
        priority_queue<int> heap(heights.begin(), heights.end());
        int total = accumulate(heights.begin(), heights.end(), 0);
        for (int cut = 0; cut < cuts; cut++) {
            int tallest = heap.top();
            heap.pop();
            int trimmed = tallest / 2;
            heap.push(trimmed);
            total -= tallest - trimmed;
        }
        return total;
    }
};
