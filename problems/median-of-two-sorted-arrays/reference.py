from math import inf


class Solution:
    def findMedianSortedArrays(
        self, nums1: list[int], nums2: list[int]
    ) -> float:
        a, b = sorted([nums1, nums2], key=len)
        total = len(a) + len(b)
        # The smaller half takes i items from a, and half - i from b.
        half = (total + 1) // 2
        low, high = 0, len(a)
        while low < high:
            i = (low + high) // 2
            if a[i] < b[half - i - 1]:
                low = i + 1
            else:
                high = i
        i, j = low, half - low
        left = max(a[i - 1] if i else -inf, b[j - 1] if j else -inf)
        if total % 2:
            return left
        right = min(
            a[i] if i < len(a) else inf, b[j] if j < len(b) else inf
        )
        return (left + right) / 2
