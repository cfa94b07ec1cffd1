class Solution:
    def longestBreakEven(self, changes: list[int]) -> int:
        # For each total, how many items were read when it first appeared.
        first = {0: 0}
        total, best = 0, 0
        for end, change in enumerate(changes, start=1):
            total += change
            if total in first:
                best = max(best, end - first[total])
            else:
                first[total] = end
        return best
