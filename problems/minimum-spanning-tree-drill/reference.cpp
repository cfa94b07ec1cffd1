class Solution {
public:
    int largestSaving(int n, vector<vector<int>>& cables,
                      vector<int>& costs) {
        vector<array<int, 3>> edges;
        for (size_t i = 0; i < cables.size(); i++) {
            edges.push_back({costs[i], cables[i][0], cables[i][1]});
        }
        sort(edges.begin(), edges.end());

        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        int saved = 0;
        for (auto [cost, from, to] : edges) {
            int a = find(parent, from), b = find(parent, to);
            if (a == b) {
                // It would close a cycle.
                saved += cost;
            } else {
                // It joins two groups, so it is in the spanning tree.
                parent[b] = a;
            }
        }
        return saved;
    }

private:
    int find(vector<int>& parent, int x) {
        while (parent[x] != x) {
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        return x;
    }
};
