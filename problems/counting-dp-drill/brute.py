class Solution:
    def countWalks(self, width: int, steps: int) -> int:
        # The last square of every walk, one entry for each walk.
        ends = [0]
        for _ in range(steps):
            ends = [
                to
                for at in ends
                for to in (at - 1, at + 1)
                if 0 <= to < width
            ]
        return len(ends) % 1_000_000_007
