class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        for index, (start, end) in enumerate(intervals):
            for other in intervals[:index]:
                if start < other[1] and other[0] < end:
                    return False
        return True
