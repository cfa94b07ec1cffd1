class Solution:
    def earliestDays(self, n: int, rules: list[list[int]]) -> list[int]:
        days = [-1] * n
        for today in range(n):
            blocked = {b for a, b in rules if days[a] == -1}
            for job in range(n):
                if days[job] == -1 and job not in blocked:
                    days[job] = today
        return days
