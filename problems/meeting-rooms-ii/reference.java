class Solution {
    private record Event(int time, int change) {}

    public int minMeetingRooms(int[][] intervals) {
        List<Event> events = new ArrayList<>();
        for (int[] meeting : intervals) {
            events.add(new Event(meeting[0], 1));
            events.add(new Event(meeting[1], -1));
        }
        // At equal times -1 sorts first, so a room is freed before it is
        // wanted.
        events.sort(Comparator.comparingInt(Event::time)
                .thenComparingInt(Event::change));
        int busy = 0, most = 0;
        for (Event event : events) {
            busy += event.change();
            most = Math.max(most, busy);
        }
        return most;
    }
}
