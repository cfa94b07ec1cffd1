class Solution:
    def cheapestPairedPostage(self, postage: list[int], flat: int) -> int:
        # cost[count] is the least for the first `count` parcels.
        cost = [0, postage[0]]
        for alone in postage[1:]:
            cost.append(min(cost[-1] + alone, cost[-2] + flat))
        return cost[-1]
