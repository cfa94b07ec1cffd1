class Solution {
    public int countNewcomers(int[] before, int[] today) {
        Set<Integer> seen = new HashSet<>();
        for (int id : before) seen.add(id);
        int count = 0;
        for (int id : today) {
            // add looks first: it returns true only for a new item.
            if (seen.add(id)) count++;
        }
        return count;
    }
}
