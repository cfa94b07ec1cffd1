class Solution:
    def lowestThirdSums(self, nums: list[int]) -> list[int]:
        return [
            sum(sorted(nums[:seen])[: seen // 3])
            for seen in range(1, len(nums) + 1)
        ]
