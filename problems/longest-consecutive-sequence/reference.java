class Solution {
    public int longestConsecutive(int[] nums) {
        Set<Integer> present = new HashSet<>();
        for (int num : nums) present.add(num);
        int longest = 0;
        for (int start : present) {
            // Walking only from a run's start visits each number once.
            if (present.contains(start - 1)) continue;
            int end = start;
            while (present.contains(end)) end++;
            longest = Math.max(longest, end - start);
        }
        return longest;
    }
}
