class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        int n = nums.length;
        Map<Integer, Integer> counts = new HashMap<>();
        for (int num : nums) counts.merge(num, 1, Integer::sum);
        // No count exceeds n, so counts can be indexes and need no sort.
        List<List<Integer>> buckets = new ArrayList<>();
        for (int i = 0; i <= n; i++) buckets.add(new ArrayList<>());
        counts.forEach((num, count) -> buckets.get(count).add(num));
        int[] commonest = new int[k];
        int taken = 0;
        for (int count = n; count > 0; count--) {
            for (int num : buckets.get(count)) {
                if (taken < k) commonest[taken++] = num;
            }
        }
        return commonest;
    }
}
