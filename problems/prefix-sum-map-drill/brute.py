class Solution:
    def longestBreakEven(self, changes: list[int]) -> int:
        n = len(changes)
        return max(
            end - start
            for start in range(n)
            for end in range(start, n + 1)
            if sum(changes[start:end]) == 0
        )
