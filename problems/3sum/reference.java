class Solution {
    public List<List<Integer>> threeSum(int[] nums) {
        Arrays.sort(nums);
        List<List<Integer>> triples = new ArrayList<>();
        for (int first = 0; first < nums.length; first++) {
            // An earlier copy has found every triple with this start.
            if (first > 0 && nums[first] == nums[first - 1]) continue;
            int left = first + 1, right = nums.length - 1;
            while (left < right) {
                int sum = nums[first] + nums[left] + nums[right];
                if (sum < 0) {
                    left++;
                } else if (sum > 0) {
                    right--;
                } else {
                    int middle = nums[left];
                    triples.add(List.of(nums[first], middle, nums[right]));
                    while (left < right && nums[left] == middle) left++;
                }
            }
        }
        return triples;
    }
}
