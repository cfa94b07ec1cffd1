from itertools import combinations


class Solution:
    def rob(self, nums: list[int]) -> int:
        count = len(nums)
        return max(
            sum(nums[house] for house in taken)
            for size in range(count + 1)
            for taken in combinations(range(count), size)
            if all(
                high - low not in (1, count - 1)
                for low, high in combinations(taken, 2)
            )
        )
