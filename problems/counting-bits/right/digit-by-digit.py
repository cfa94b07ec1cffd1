class Solution:
    def countBits(self, n: int) -> list[int]:
        return [
            sum(number >> place & 1 for place in range(32))
            for number in range(n + 1)
        ]
