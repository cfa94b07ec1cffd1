class Solution:
    def findMedianSortedArrays(
        self, nums1: list[int], nums2: list[int]
    ) -> float:
        def kth(k: int, i: int, j: int) -> int:
            if i == len(nums1):
                return nums2[j + k - 1]
            if j == len(nums2):
                return nums1[i + k - 1]
            if k == 1:
                return min(nums1[i], nums2[j])
            step = min(k // 2, len(nums1) - i), min(k // 2, len(nums2) - j)
            if nums1[i + step[0] - 1] < nums2[j + step[1] - 1]:
                return kth(k - step[0], i + step[0], j)
            return kth(k - step[1], i, j + step[1])

        total = len(nums1) + len(nums2)
        return (kth((total + 1) // 2, 0, 0) + kth(total // 2 + 1, 0, 0)) / 2
