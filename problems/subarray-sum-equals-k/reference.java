class Solution {
    public int subarraySum(int[] nums, int k) {
        Map<Integer, Integer> seen = new HashMap<>();
        // The empty prefix lets a subarray start at index 0.
        seen.put(0, 1);
        int prefix = 0, count = 0;
        for (int num : nums) {
            prefix += num;
            // Looking first keeps a prefix from matching itself.
            count += seen.getOrDefault(prefix - k, 0);
            seen.merge(prefix, 1, Integer::sum);
        }
        return count;
    }
}
