class Solution {
    public List<List<Integer>> permute(int[] nums) {
        List<List<Integer>> found = new ArrayList<>();
        extend(nums, new boolean[nums.length], new ArrayList<>(), found);
        return found;
    }

    private void extend(int[] nums, boolean[] used, List<Integer> chosen,
            List<List<Integer>> found) {
        if (chosen.size() == nums.length) {
            // A copy, since `chosen` will change.
            found.add(new ArrayList<>(chosen));
            return;
        }
        // Order matters, so every call starts from the first number.
        for (int i = 0; i < nums.length; i++) {
            if (used[i]) continue;
            used[i] = true;
            chosen.add(nums[i]);
            extend(nums, used, chosen, found);
            chosen.remove(chosen.size() - 1);
            used[i] = false;
        }
    }
}
