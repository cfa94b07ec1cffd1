class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            pivot, i, j = nums[low], low - 1, high + 1
            while i < j:
                i, j = i + 1, j - 1
                while nums[i] > pivot:
                    i += 1
                while nums[j] < pivot:
                    j -= 1
                if i < j:
                    nums[i], nums[j] = nums[j], nums[i]
            low, high = (low, j) if k - 1 <= j else (j + 1, high)
        return nums[low]
