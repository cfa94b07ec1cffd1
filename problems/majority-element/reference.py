class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        votes = 0
        for num in nums:
            if votes == 0:
                candidate = num
            # Two different numbers cancel, and the majority outlasts all.
            votes += 1 if num == candidate else -1
        return candidate
