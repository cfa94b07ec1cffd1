class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        # In order of start, a meeting that clashes with a later one clashes
        # with the next.
        intervals.sort()
        return all(
            end <= start
            for (_, end), (start, _) in zip(intervals, intervals[1:])
        )
