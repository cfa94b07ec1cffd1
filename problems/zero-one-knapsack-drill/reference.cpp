class Solution {
public:
    int bestBag(vector<int>& weights, vector<int>& values, int capacity) {
        // best[c] is the largest value within capacity c.
        vector<int> best(capacity + 1);
        for (size_t i = 0; i < weights.size(); i++) {
            int weight = weights[i], value = values[i];
            // Downwards, so that best[c - weight] is without this item.
            for (int c = capacity; c >= weight; c--) {
                best[c] = max(best[c], best[c - weight] + value);
            }
        }
        return best[capacity];
    }
};
