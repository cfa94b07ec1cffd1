class Solution:
    def fewestRoofs(self, stalls: list[int], length: int) -> int:
        # Try every number of stalls that the first roof could cover.
        return min(
            (
                1 + self.fewestRoofs(stalls[last + 1 :], length)
                for last in range(len(stalls))
                if stalls[last] - stalls[0] <= length
            ),
            default=0,
        )
