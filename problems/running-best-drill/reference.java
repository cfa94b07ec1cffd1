class Solution {
    public int widestRecordMargin(int[] scores) {
        int highest = scores[0];
        int best = scores[1] - highest;
        for (int i = 1; i < scores.length; i++) {
            // Measure first, or a new record is compared with itself.
            best = Math.max(best, scores[i] - highest);
            highest = Math.max(highest, scores[i]);
        }
        return best;
    }
}
