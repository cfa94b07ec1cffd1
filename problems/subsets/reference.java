class Solution {
    public List<List<Integer>> subsets(int[] nums) {
        List<List<Integer>> found = new ArrayList<>();
        extend(nums, 0, new ArrayList<>(), found);
        return found;
    }

    private void extend(int[] nums, int start, List<Integer> chosen,
            List<List<Integer>> found) {
        // A copy, since `chosen` will change.
        found.add(new ArrayList<>(chosen));
        for (int i = start; i < nums.length; i++) {
            chosen.add(nums[i]);
            // Only later numbers may follow: one order for each subset.
            extend(nums, i + 1, chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
