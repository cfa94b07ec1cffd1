class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        # The extreme products of runs that end here. A negative item swaps
        # their roles.
        best = high = low = nums[0]
        for item in nums[1:]:
            products = (item, high * item, low * item)
            high, low = max(products), min(products)
            best = max(best, high)
        return best
