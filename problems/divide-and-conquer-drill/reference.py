class Solution:
    # Sorts nums, and returns how many inversions it had.
    def countInversions(self, nums: list[int]) -> int:
        if len(nums) <= 1:
            return 0
        mid = len(nums) // 2
        left, right = nums[:mid], nums[mid:]
        count = self.countInversions(left) + self.countInversions(right)
        i = j = 0
        for k in range(len(nums)):
            if j == len(right) or (i < len(left) and left[i] <= right[j]):
                nums[k] = left[i]
                i += 1
            else:
                # It is smaller than all that still wait in left.
                count += len(left) - i
                nums[k] = right[j]
                j += 1
        return count
