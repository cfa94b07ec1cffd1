class Solution {
public:
    vector<int> recordSums(vector<int>& data) {
        vector<int> sums;
        // i always points at a length, never inside a record.
        int i = 0, n = data.size();
        while (i < n) {
            int start = i + 1, end = start + data[i];
            if (end > n) break;
            int sum = 0;
            for (int j = start; j < end; j++) sum += data[j];
            sums.push_back(sum);
            i = end;
        }
        return sums;
    }
};
