class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = []
        for day, own in enumerate(temperatures):
            ahead = enumerate(temperatures[day:])
            waits.append(next((i for i, it in ahead if it > own), 0))
        return waits
