class Solution:
    def myPow(self, x: float, n: int) -> float:
        base = 1 / x if n < 0 else x
        exponent = abs(n)
        result = 1.0
        while exponent:
            if exponent % 2:
                result *= base
            base *= base
            exponent //= 2
        return result
