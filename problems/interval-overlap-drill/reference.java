class Solution {
    public int minutesOnShiftTogether(int[] first, int[] second) {
        // From the later arrival to the earlier departure, if they come
        // in that order.
        int start = Math.max(first[0], second[0]);
        int end = Math.min(first[1], second[1]);
        return Math.max(0, end - start);
    }
}
