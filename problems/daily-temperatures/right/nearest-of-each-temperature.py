class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        n = len(temperatures)
        waits, nearest = [0] * n, [n] * 102
        for day in reversed(range(n)):
            warmer = min(nearest[temperatures[day] + 1 :])
            if warmer < n:
                waits[day] = warmer - day
            nearest[temperatures[day]] = day
        return waits
