from collections import Counter


class Solution:
    def letterTilesToBuy(self, tiles: str, word: str) -> int:
        # Subtracting counters keeps only what stays above 0, so spare tiles
        # drop out.
        shortage = Counter(word) - Counter(tiles)
        return sum(shortage.values())
