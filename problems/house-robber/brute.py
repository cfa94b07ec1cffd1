class Solution:
    def rob(self, nums: list[int]) -> int:
        return max(
            sum(
                coins
                for house, coins in enumerate(nums)
                if taken >> house & 1
            )
            for taken in range(1 << len(nums))
            if not taken & taken >> 1
        )
