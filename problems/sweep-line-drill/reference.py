class Solution:
    def minutesCovered(self, shifts: list[list[int]], k: int) -> int:
        events = []
        for start, end in shifts:
            events.append((start, 1))
            events.append((end, -1))
        events.sort()

        minutes = count = previous = 0
        for time, change in events:
            # The count has not changed since the previous event.
            if count >= k:
                minutes += time - previous
            count += change
            previous = time
        return minutes
