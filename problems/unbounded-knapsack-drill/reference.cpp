class Solution {
public:
    int bestLoad(vector<int>& weights, vector<int>& values, int capacity) {
        // best[c] is the largest value within capacity c.
        vector<int> best(capacity + 1);
        for (size_t i = 0; i < weights.size(); i++) {
            int weight = weights[i], value = values[i];
            // Upwards, so that best[c - weight] may already use this kind.
            for (int c = weight; c <= capacity; c++) {
                best[c] = max(best[c], best[c - weight] + value);
            }
        }
        return best[capacity];
    }
};
