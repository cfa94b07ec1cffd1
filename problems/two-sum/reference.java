class Solution {
    public int[] twoSum(int[] nums, int target) {
        Map<Integer, Integer> positions = new HashMap<>();
        for (int i = 0; i < nums.length; i++) {
            // Looking first keeps a number from pairing with itself.
            int partner = target - nums[i];
            if (positions.containsKey(partner)) {
                return new int[] {positions.get(partner), i};
            }
            positions.put(nums[i], i);
        }
        return new int[0];
    }
}
