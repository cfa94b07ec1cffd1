class Solution:
    def findMedianSortedArrays(
        self, nums1: list[int], nums2: list[int]
    ) -> float:
        both = sorted(nums1 + nums2)
        return (both[(len(both) - 1) // 2] + both[len(both) // 2]) / 2
