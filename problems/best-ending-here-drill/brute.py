class Solution:
    def heaviestRise(self, nums: list[int]) -> int:
        runs = [
            nums[start:end]
            for end in range(len(nums) + 1)
            for start in range(end)
        ]
        return max(sum(run) for run in runs if run == sorted(set(run)))
