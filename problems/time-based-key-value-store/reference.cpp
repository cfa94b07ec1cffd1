class TimeMap {
public:
    void set(string key, string value, int timestamp) {
        history[key].emplace_back(timestamp, std::move(value));
    }

    string get(string key, int timestamp) {
        auto found = history.find(key);
        if (found == history.end()) return "";
        // A reference, because a copy would take O(n) time.
        const auto& versions = found->second;
        // Find the first version that is too late.
        int low = 0, high = versions.size();
        while (low < high) {
            int mid = low + (high - low) / 2;
            if (versions[mid].first <= timestamp) {
                low = mid + 1;
            } else {
                high = mid;
            }
        }
        return low == 0 ? "" : versions[low - 1].second;
    }

private:
    // Timestamps only rise, so each list stays sorted.
    unordered_map<string, vector<pair<int, string>>> history;
};
