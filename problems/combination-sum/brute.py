from itertools import product


class Solution:
    def combinationSum(
        self, candidates: list[int], target: int
    ) -> list[list[int]]:
        runs = [
            [[number] * times for times in range(target // number + 1)]
            for number in candidates
        ]
        return [
            [number for run in choice for number in run]
            for choice in product(*runs)
            if sum(map(sum, choice)) == target
        ]
