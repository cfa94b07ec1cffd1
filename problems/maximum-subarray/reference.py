class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        # `ending` is the largest sum of a run that ends at the latest item.
        best = ending = nums[0]
        for item in nums[1:]:
            ending = max(item, ending + item)
            best = max(best, ending)
        return best
