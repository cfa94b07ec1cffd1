from itertools import combinations


class Solution:
    def jobScheduling(
        self, startTime: list[int], endTime: list[int], profit: list[int]
    ) -> int:
        return max(
            sum(profit[i] for i in chosen)
            for size in range(len(profit) + 1)
            for chosen in combinations(range(len(profit)), size)
            if all(
                endTime[a] <= startTime[b] or endTime[b] <= startTime[a]
                for a, b in combinations(chosen, 2)
            )
        )
