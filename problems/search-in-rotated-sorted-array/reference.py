class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return middle
            # One half is in order, and its ends say whether it can hold the
            # target.
            if nums[low] <= nums[middle]:
                is_on_left = nums[low] <= target < nums[middle]
            else:
                is_on_left = not nums[middle] < target <= nums[high]
            if is_on_left:
                high = middle - 1
            else:
                low = middle + 1
        return -1
