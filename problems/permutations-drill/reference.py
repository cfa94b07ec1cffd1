from sys import maxsize


class Solution:
    def cheapestAssignment(self, cost: list[list[int]]) -> int:
        n = len(cost)
        used = [False] * n

        def explore(worker: int) -> int:
            # Base case: every place is filled.
            if worker == n:
                return 0
            best = maxsize
            for job in range(n):
                if used[job]:
                    continue
                # Choose, explore, undo.
                used[job] = True
                rest = explore(worker + 1)
                used[job] = False
                best = min(best, cost[worker][job] + rest)
            return best

        return explore(0)
