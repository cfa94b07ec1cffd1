class Solution {
    public int leastInterval(char[] tasks, int n) {
        int[] counts = new int[26];
        for (char task : tasks) counts[task - 'A']++;
        int most = 0, tied = 0;
        for (int count : counts) most = Math.max(most, count);
        for (int count : counts) {
            if (count == most) tied++;
        }
        // Full rows, and then a last row of only the most frequent kinds.
        int frame = (most - 1) * (n + 1) + tied;
        // If the tasks do not fit in the frame, no slot is idle.
        return Math.max(frame, tasks.length);
    }
}
