class Solution:
    def merge(
        self, nums1: list[int], m: int, nums2: list[int], n: int
    ) -> None:
        del nums1[m:]
        while nums2:
            nums1.append(nums2.pop())
        nums1.sort()
