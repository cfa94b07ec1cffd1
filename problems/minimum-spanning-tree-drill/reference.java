class Solution {
    public int largestSaving(int n, int[][] cables, int[] costs) {
        Integer[] order = new Integer[cables.length];
        Arrays.setAll(order, i -> i);
        Arrays.sort(order, (i, j) -> Integer.compare(costs[i], costs[j]));

        int[] parent = new int[n];
        Arrays.setAll(parent, x -> x);
        int saved = 0;
        for (int i : order) {
            int a = find(parent, cables[i][0]);
            int b = find(parent, cables[i][1]);
            if (a == b) {
                // It would close a cycle.
                saved += costs[i];
            } else {
                // It joins two groups, so it is in the spanning tree.
                parent[b] = a;
            }
        }
        return saved;
    }

    private int find(int[] parent, int x) {
        while (parent[x] != x) {
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        return x;
    }
}
