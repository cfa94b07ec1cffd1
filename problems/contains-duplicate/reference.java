class Solution {
    public boolean containsDuplicate(int[] nums) {
        Set<Integer> seen = new HashSet<>();
        for (int num : nums) {
            // Look before adding, or every number would find itself.
            if (seen.contains(num)) return true;
            seen.add(num);
        }
        return false;
    }
}
