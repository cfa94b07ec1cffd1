from itertools import combinations


class Solution:
    def countTeams(self, skills: list[int], low: int, high: int) -> int:
        return sum(
            low <= sum(team) <= high
            for size in range(len(skills) + 1)
            for team in combinations(skills, size)
        )
