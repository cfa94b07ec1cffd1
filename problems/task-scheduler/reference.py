from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        tied = counts.count(most)
        # Full rows, and then a last row of only the most frequent kinds.
        frame = (most - 1) * (n + 1) + tied
        # If the tasks do not fit in the frame, no slot is idle.
        return max(frame, len(tasks))
