class Solution:
    def withoutLonelyOneBits(self, n: int) -> int:
        # Each shift lines every digit up with one of its neighbours.
        beside_a_one = (n << 1) | (n >> 1)
        return n & beside_a_one
