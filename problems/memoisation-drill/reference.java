class Solution {
    public long bestExchange(int n) {
        return best(n, new HashMap<>());
    }

    private long best(int n, Map<Integer, Long> memo) {
        if (n == 0) return 0;
        // Look first, and store before you return.
        if (memo.containsKey(n)) return memo.get(n);
        long swapped =
            best(n / 2, memo) + best(n / 3, memo) + best(n / 4, memo);
        long result = Math.max(n, swapped);
        memo.put(n, result);
        return result;
    }
}
