class Solution:
    def minutesCovered(self, shifts: list[list[int]], k: int) -> int:
        times = sorted({time for shift in shifts for time in shift})
        return sum(
            b - a
            for a, b in zip(times, times[1:])
            if sum(start <= a < end for start, end in shifts) >= k
        )
