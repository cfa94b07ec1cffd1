class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        # ways[j] counts the ways to spell the first j letters of t.
        ways = [1] + [0] * len(t)
        for letter in s:
            # Right to left, so that ways[j] has not used this letter yet.
            for j in reversed(range(len(t))):
                if letter == t[j]:
                    ways[j + 1] += ways[j]
        return ways[-1]
