class Solution {
    public int minutesCovered(int[][] shifts, int k) {
        List<int[]> events = new ArrayList<>();
        for (int[] shift : shifts) {
            events.add(new int[] {shift[0], 1});
            events.add(new int[] {shift[1], -1});
        }
        events.sort((a, b) -> Integer.compare(a[0], b[0]));

        int minutes = 0, count = 0, previous = 0;
        for (int[] event : events) {
            int time = event[0], change = event[1];
            // The count has not changed since the previous event.
            if (count >= k) minutes += time - previous;
            count += change;
            previous = time;
        }
        return minutes;
    }
}
