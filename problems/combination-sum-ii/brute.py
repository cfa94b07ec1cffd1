from itertools import combinations


class Solution:
    def combinationSum2(
        self, candidates: list[int], target: int
    ) -> list[list[int]]:
        different = {
            tuple(sorted(choice))
            for size in range(len(candidates) + 1)
            for choice in combinations(candidates, size)
            if sum(choice) == target
        }
        return [list(choice) for choice in different]
