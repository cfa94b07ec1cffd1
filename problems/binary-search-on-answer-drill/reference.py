class Solution:
    def longestPiece(self, ropes: list[int], count: int) -> int:
        def fits(length: int) -> bool:
            return sum(rope // length for rope in ropes) >= count

        # The answer is always from low to high.
        low, high = 0, max(ropes)
        while low < high:
            # Round up, so that low = mid always makes progress.
            mid = (low + high + 1) // 2
            if fits(mid):
                low = mid
            else:
                high = mid - 1
        return low
