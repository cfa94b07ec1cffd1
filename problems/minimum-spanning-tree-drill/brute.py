class Solution:
    def largestSaving(
        self, n: int, cables: list[list[int]], costs: list[int]
    ) -> int:
        # From the most expensive down, remove each cable that has a detour.
        kept = {(a, b) for a, b in cables}
        saved = 0
        for cost, (a, b) in sorted(zip(costs, cables), reverse=True):
            kept.remove((a, b))
            reached = {a}
            for _ in kept:
                reached.update(
                    *[ends for ends in kept if reached & set(ends)]
                )
            if b in reached:
                saved += cost
            else:
                kept.add((a, b))
        return saved
