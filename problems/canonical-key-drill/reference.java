class Solution {
    public int largestFamily(int[][] tunes) {
        Map<List<Integer>, Integer> sizes = new HashMap<>();
        for (int[] tune : tunes) {
            // The same for a whole family. A List compares by value, but
            // an array does not.
            List<Integer> key = new ArrayList<>();
            for (int note : tune) key.add(note - tune[0]);
            sizes.merge(key, 1, Integer::sum);
        }
        return Collections.max(sizes.values());
    }
}
