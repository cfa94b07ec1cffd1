class Solution {
public:
    vector<int> groupSizes(int n, vector<vector<int>>& pairs) {
        parent.resize(n);
        iota(parent.begin(), parent.end(), 0);
        size.assign(n, 1);
        vector<int> sizes;
        for (const auto& edge : pairs) {
            unite(edge[0], edge[1]);
            sizes.push_back(size[find(edge[0])]);
        }
        return sizes;
    }

private:
    vector<int> parent, size;

    int find(int x) {
        while (parent[x] != x) {
            // Path compression: point x at its grandparent.
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        return x;
    }

    void unite(int a, int b) {
        a = find(a);
        b = find(b);
        if (a == b) return;
        // Union by size: the smaller tree goes under the larger.
        if (size[a] < size[b]) swap(a, b);
        parent[b] = a;
        size[a] += size[b];
    }
};
