class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n:
            # Subtracting 1 flips the lowest 1 and all below it, so this
            # clears that 1.
            n &= n - 1
            ones += 1
        return ones
