class Solution:
    def rob(self, nums: list[int]) -> int:
        def rob_row(houses: list[int]) -> int:
            earlier, best = 0, 0
            for coins in houses:
                earlier, best = best, max(best, earlier + coins)
            return best

        if len(nums) == 1:
            return nums[0]
        # One end or the other is left alone, and the rest is a straight
        # row.
        return max(rob_row(nums[1:]), rob_row(nums[:-1]))
