from itertools import permutations


class Solution:
    def cheapestAssignment(self, cost: list[list[int]]) -> int:
        return min(
            sum(row[job] for row, job in zip(cost, jobs))
            for jobs in permutations(range(len(cost)))
        )
