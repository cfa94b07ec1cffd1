class Solution:
    def cheapestCrossing(self, tolls: list[int], reach: int) -> int:
        onwards = [tolls[-1]]
        for toll in reversed(tolls[:-1]):
            onwards.insert(0, toll + min(onwards[:reach]))
        return onwards[0]
