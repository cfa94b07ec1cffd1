class Solution {
    public List<List<Integer>> combinationSum(
            int[] candidates, int target) {
        List<List<Integer>> found = new ArrayList<>();
        extend(candidates, 0, target, new ArrayList<>(), found);
        return found;
    }

    private void extend(int[] candidates, int start, int remaining,
            List<Integer> chosen, List<List<Integer>> found) {
        if (remaining == 0) {
            // A copy, since `chosen` will change.
            found.add(new ArrayList<>(chosen));
            return;
        }
        for (int i = start; i < candidates.length; i++) {
            if (candidates[i] > remaining) continue;
            chosen.add(candidates[i]);
            // This candidate may repeat, but earlier ones may not.
            extend(candidates, i, remaining - candidates[i], chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
