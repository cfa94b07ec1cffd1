from bisect import bisect_left


class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        def survives(start: int) -> bool:
            health = [start] + [0] * (len(dungeon[0]) - 1)
            for row in dungeon:
                left = 0
                for column, room in enumerate(row):
                    arriving = max(left, health[column])
                    left = health[column] = (
                        arriving + room if arriving > 0 else 0
                    )
            return health[-1] > 0

        return bisect_left(range(400_001), True, key=survives)
