class Solution:
    def trimTallestHedges(self, heights: list[int], cuts: int) -> int:
        for _ in range(cuts):
            heights.sort()
            heights[-1] //= 2
        return sum(heights)
