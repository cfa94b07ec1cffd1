class Solution:
    def jump(self, nums: list[int]) -> int:
        # `end` is the furthest index that `jumps` jumps can get to.
        jumps = end = reach = 0
        for i in range(len(nums) - 1):
            reach = max(reach, i + nums[i])
            if i == end:
                jumps += 1
                end = reach
        return jumps
