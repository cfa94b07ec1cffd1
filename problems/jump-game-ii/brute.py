class Solution:
    def jump(self, nums: list[int]) -> int:
        fewest = [0]
        for to in range(1, len(nums)):
            starts = [i for i in range(to) if i + nums[i] >= to]
            fewest.append(1 + min(fewest[i] for i in starts))
        return fewest[-1]
