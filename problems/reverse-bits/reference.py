class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        # Every round counts: the leading zeros of n become trailing zeros.
        for _ in range(32):
            result = (result << 1) | (n & 1)
            n >>= 1
        return result
