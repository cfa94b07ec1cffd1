class Solution {
    public int cheapestAssignment(int[][] cost) {
        return explore(cost, 0, new boolean[cost.length]);
    }

    private int explore(int[][] cost, int worker, boolean[] used) {
        // Base case: every place is filled.
        if (worker == cost.length) return 0;
        int best = Integer.MAX_VALUE;
        for (int job = 0; job < cost.length; job++) {
            if (used[job]) continue;
            // Choose, explore, undo.
            used[job] = true;
            int rest = explore(cost, worker + 1, used);
            used[job] = false;
            best = Math.min(best, cost[worker][job] + rest);
        }
        return best;
    }
}
