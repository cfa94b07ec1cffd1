class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        vector<int> counts(26);
        for (char task : tasks) counts[task - 'A']++;
        int most = *max_element(counts.begin(), counts.end());
        int tied = count(counts.begin(), counts.end(), most);
        // Full rows, and then a last row of only the most frequent kinds.
        int frame = (most - 1) * (n + 1) + tied;
        // If the tasks do not fit in the frame, no slot is idle.
        return max(frame, (int)tasks.size());
    }
};
