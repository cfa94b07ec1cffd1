class Solution:
    def smallestProduct(self, a: list[int], b: list[int]) -> int:
        # Start from a real value, so that no sentinel is needed.
        best = a[0] * b[0]
        for x, y in zip(a, b):
            # Python's integers grow as needed. Say in the interview that
            # other languages need 64 bits here.
            best = min(best, x * y)
        return best
