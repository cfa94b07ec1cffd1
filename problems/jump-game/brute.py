class Solution:
    def canJump(self, nums: list[int]) -> bool:
        landed = [0]
        for index in range(1, len(nums)):
            if any(index - start <= nums[start] for start in landed):
                landed.append(index)
        return len(nums) - 1 in landed
