class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        columns = len(dungeon[0])
        # need[c] is the least health on entering column c. Walls need
        # "infinity", and the one way out, below the last room, needs 1.
        need = [1_000_000_000] * (columns + 1)
        need[columns - 1] = 1
        for row in reversed(dungeon):
            for column in reversed(range(columns)):
                cheaper_exit = min(need[column], need[column + 1])
                need[column] = max(1, cheaper_exit - row[column])
        return need[0]
