class Solution:
    def letterTilesToBuy(self, tiles: str, word: str) -> int:
        for tile in tiles:
            word = word.replace(tile, "", 1)
        return len(word)
