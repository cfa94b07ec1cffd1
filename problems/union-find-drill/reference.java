class Solution {
    private int[] parent, size;

    public int[] groupSizes(int n, int[][] pairs) {
        parent = new int[n];
        size = new int[n];
        for (int x = 0; x < n; x++) {
            parent[x] = x;
            size[x] = 1;
        }
        int[] sizes = new int[pairs.length];
        for (int i = 0; i < pairs.length; i++) {
            union(pairs[i][0], pairs[i][1]);
            sizes[i] = size[find(pairs[i][0])];
        }
        return sizes;
    }

    private int find(int x) {
        while (parent[x] != x) {
            // Path compression: point x at its grandparent.
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        return x;
    }

    private void union(int a, int b) {
        a = find(a);
        b = find(b);
        if (a == b) return;
        // Union by size: the smaller tree goes under the larger.
        int small = size[a] < size[b] ? a : b;
        int large = small == a ? b : a;
        parent[small] = large;
        size[large] += size[small];
    }
}
