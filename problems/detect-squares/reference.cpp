class DetectSquares {
public:
    void add(vector<int> point) { copies[point[0] * SIDE + point[1]]++; }

    int count(vector<int> point) {
        int x = point[0], y = point[1], total = 0;
        for (auto [key, opposite] : copies) {
            int px = key / SIDE, py = key % SIDE;
            // The opposite corner fixes the other two.
            if (px != x && abs(px - x) == abs(py - y)) {
                total += opposite * at(x, py) * at(px, y);
            }
        }
        return total;
    }

private:
    // A point's key is x * SIDE + y.
    static constexpr int SIDE = 1001;
    unordered_map<int, int> copies;

    // Unlike [], this inserts nothing while count loops over the map.
    int at(int x, int y) const {
        auto found = copies.find(x * SIDE + y);
        return found == copies.end() ? 0 : found->second;
    }
};
