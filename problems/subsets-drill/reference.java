class Solution {
    public int countTeams(int[] skills, int low, int high) {
        return explore(skills, low, high, 0, 0);
    }

    private int explore(int[] skills, int low, int high, int i, int total) {
        // Base case: every item is decided, so this is one subset.
        if (i == skills.length) {
            return low <= total && total <= high ? 1 : 0;
        }
        int leave = explore(skills, low, high, i + 1, total);
        int take = explore(skills, low, high, i + 1, total + skills[i]);
        return leave + take;
    }
}
