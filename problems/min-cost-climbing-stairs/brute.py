class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        def climb(i: int) -> int:
            if i >= len(cost):
                return 0
            return cost[i] + min(climb(i + 1), climb(i + 2))

        return min(climb(0), climb(1))
