class Solution:
    def reverse(self, x: int) -> int:
        sign = "-" if x < 0 else ""
        result = int(sign + str(abs(x))[::-1])
        return result if -(2**31) <= result < 2**31 else 0
