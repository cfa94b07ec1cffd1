class Solution:
    def isHappy(self, n: int) -> bool:
        seen = set()
        # A repeat means a cycle.
        while n != 1 and n not in seen:
            seen.add(n)
            total = 0
            while n:
                n, digit = divmod(n, 10)
                total += digit * digit
            n = total
        return n == 1
