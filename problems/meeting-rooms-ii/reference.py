from itertools import accumulate


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        events = [(start, 1) for start, _ in intervals] + [
            (end, -1) for _, end in intervals
        ]
        # At equal times -1 sorts first, so a room is freed before it is
        # wanted.
        events.sort()
        return max(accumulate(change for _, change in events))
