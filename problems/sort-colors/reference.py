class Solution:
    def sortColors(self, nums: list[int]) -> None:
        # 0s lie before low, 1s from there to i, and 2s from high on.
        low, i, high = 0, 0, len(nums)
        while i < high:
            if nums[i] == 0:
                nums[i], nums[low] = nums[low], nums[i]
                low += 1
                i += 1
            elif nums[i] == 1:
                i += 1
            else:
                # The item that arrives is unread, so i stays.
                high -= 1
                nums[i], nums[high] = nums[high], nums[i]
