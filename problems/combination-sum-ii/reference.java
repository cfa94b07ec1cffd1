class Solution {
    public List<List<Integer>> combinationSum2(
            int[] candidates, int target) {
        Arrays.sort(candidates);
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
            int number = candidates[i];
            if (number > remaining) break;
            // This value has already been tried in this place.
            if (i > start && number == candidates[i - 1]) continue;
            chosen.add(number);
            extend(candidates, i + 1, remaining - number, chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
