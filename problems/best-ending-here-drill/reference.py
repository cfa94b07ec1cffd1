class Solution:
    def heaviestRise(self, nums: list[int]) -> int:
        # here is the best sum that ends at the current item.
        here = best = nums[0]
        for i in range(1, len(nums)):
            if nums[i] > nums[i - 1]:
                # Start again, or extend.
                here = max(nums[i], here + nums[i])
            else:
                here = nums[i]
            best = max(best, here)
        return best
