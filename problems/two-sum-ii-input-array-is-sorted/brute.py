from itertools import combinations


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        pairs = combinations(enumerate(numbers, start=1), 2)
        (only,) = [[i, j] for (i, a), (j, b) in pairs if a + b == target]
        return only
