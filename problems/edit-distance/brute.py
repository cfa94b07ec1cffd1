from itertools import combinations


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        # Choose the letters that stay or are replaced. The others are
        # deleted from word1, or inserted from word2.
        return min(
            len(word1 + word2)
            - 2 * size
            + sum(a != b for a, b in zip(old, new))
            for size in range(min(len(word1), len(word2)) + 1)
            for old in combinations(word1, size)
            for new in combinations(word2, size)
        )
