class Solution {
public:
    int lastStoneWeight(vector<int>& stones) {
        // A priority_queue has its largest item on top.
        priority_queue<int> heap(stones.begin(), stones.end());
        while (heap.size() > 1) {
            int first = heap.top();
            heap.pop();
            int second = heap.top();
            heap.pop();
            if (first != second) heap.push(first - second);
        }
        return heap.empty() ? 0 : heap.top();
    }
};
