class Solution:
    def reverse(self, x: int) -> int:
        # Python's % and // round down, so leave the sign for later.
        rest, result = abs(x), 0
        while rest:
            # A tenth digit is at most 2, so only the * 10 can overflow.
            if result > 214_748_364:
                return 0
            rest, digit = divmod(rest, 10)
            result = result * 10 + digit
        return -result if x < 0 else result
