class Solution {
    public int longestBreakEven(int[] changes) {
        // For each total, how many items were read when it first appeared.
        Map<Integer, Integer> first = new HashMap<>();
        first.put(0, 0);
        int total = 0, best = 0;
        for (int end = 1; end <= changes.length; end++) {
            total += changes[end - 1];
            if (first.containsKey(total)) {
                best = Math.max(best, end - first.get(total));
            } else {
                first.put(total, end);
            }
        }
        return best;
    }
}
