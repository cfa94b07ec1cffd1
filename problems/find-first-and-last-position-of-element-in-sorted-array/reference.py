class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        # The first index whose item is at least value, or the length.
        def lower_bound(value: int) -> int:
            low, high = 0, len(nums)
            while low < high:
                middle = (low + high) // 2
                if nums[middle] < value:
                    low = middle + 1
                else:
                    high = middle
            return low

        first, after = lower_bound(target), lower_bound(target + 1)
        return [-1, -1] if first == after else [first, after - 1]
