class Solution {
public:
    int widestRecordMargin(vector<int>& scores) {
        int record = scores[0];
        int best = scores[1] - record;
        for (size_t i = 1; i < scores.size(); i++) {
            // Measure first, or a new record is compared with itself.
            best = max(best, scores[i] - record);
            record = max(record, scores[i]);
        }
        return best;
    }
};
