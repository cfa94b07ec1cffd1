class Solution {
    private record Job(int start, int end, int pay) {}

    public int jobScheduling(int[] startTime, int[] endTime, int[] profit) {
        Job[] jobs = new Job[profit.length];
        for (int i = 0; i < jobs.length; i++) {
            jobs[i] = new Job(startTime[i], endTime[i], profit[i]);
        }
        Arrays.sort(jobs, Comparator.comparingInt(Job::end));
        // best[i] is the largest profit from the i jobs that end first.
        int[] best = new int[jobs.length + 1];
        for (int i = 0; i < jobs.length; i++) {
            int before = countEndingBy(jobs, jobs[i].start());
            best[i + 1] = Math.max(best[i], best[before] + jobs[i].pay());
        }
        return best[jobs.length];
    }

    private int countEndingBy(Job[] jobs, int time) {
        int low = 0, high = jobs.length;
        while (low < high) {
            int middle = (low + high) / 2;
            if (jobs[middle].end() <= time) low = middle + 1;
            else high = middle;
        }
        return low;
    }
}
