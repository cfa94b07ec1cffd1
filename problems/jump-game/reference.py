class Solution:
    def canJump(self, nums: list[int]) -> bool:
        # Every index up to `reach` can be landed on, since a jump may be
        # cut short.
        reach = 0
        for index, jump in enumerate(nums):
            if index > reach:
                return False
            reach = max(reach, index + jump)
        return True
