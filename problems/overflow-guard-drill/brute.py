class Solution:
    def smallestProduct(self, a: list[int], b: list[int]) -> int:
        return sorted(a[i] * b[i] for i in range(len(a)))[0]
