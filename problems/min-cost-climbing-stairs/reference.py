class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        # The least paid before arriving at positions i - 2 and i - 1.
        two_back = one_back = 0
        for i in range(2, len(cost) + 1):
            reach = min(one_back + cost[i - 1], two_back + cost[i - 2])
            two_back, one_back = one_back, reach
        return one_back
