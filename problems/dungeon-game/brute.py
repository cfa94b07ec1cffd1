from itertools import accumulate, combinations


class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        steps = len(dungeon) + len(dungeon[0]) - 2
        needs = []
        for downs in combinations(range(steps), len(dungeon) - 1):
            rows = accumulate(
                (int(step in downs) for step in range(steps)), initial=0
            )
            rooms = [
                dungeon[row][taken - row] for taken, row in enumerate(rows)
            ]
            needs.append(1 - min(0, *accumulate(rooms)))
        return min(needs)
