class Solution:
    def getSum(self, a: int, b: int) -> int:
        # Python's integers are unbounded, so cut them to 32 bits or a carry
        # may never end.
        mask = 0xFFFFFFFF
        a, b = a & mask, b & mask
        while b:
            a, b = a ^ b, ((a & b) << 1) & mask
        # A set top bit means a negative number, which has ones in all
        # higher places too.
        return a | ~mask if a >> 31 else a
