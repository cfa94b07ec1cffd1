class Solution {
    public int closestRepeatDistance(int[] nums) {
        Map<Integer, Integer> latest = new HashMap<>();
        int closest = Integer.MAX_VALUE;
        for (int i = 0; i < nums.length; i++) {
            if (latest.containsKey(nums[i])) {
                closest = Math.min(closest, i - latest.get(nums[i]));
            }
            // Overwrite: for what follows, the latest copy is the closest.
            latest.put(nums[i], i);
        }
        return closest == Integer.MAX_VALUE ? -1 : closest;
    }
}
