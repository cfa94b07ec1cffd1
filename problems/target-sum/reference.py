class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        total = sum(nums)
        minus, odd = divmod(total - target, 2)
        if abs(target) > total or odd:
            return 0
        # ways[part] counts the subsets, of numbers to negate, with that sum.
        ways = [1] + [0] * minus
        for num in nums:
            for part in reversed(range(num, minus + 1)):
                ways[part] += ways[part - num]
        return ways[minus]
