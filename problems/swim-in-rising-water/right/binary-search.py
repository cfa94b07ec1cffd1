class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)

        def swims(r: int, c: int, time: int, seen: set[int]) -> bool:
            if not (0 <= r < n and 0 <= c < n):
                return False
            if grid[r][c] > time or grid[r][c] in seen:
                return False
            seen.add(grid[r][c])
            return (
                r == c == n - 1
                or swims(r + 1, c, time, seen)
                or swims(r, c + 1, time, seen)
                or swims(r - 1, c, time, seen)
                or swims(r, c - 1, time, seen)
            )

        low, high = max(grid[0][0], grid[-1][-1]), n * n - 1
        while low < high:
            middle = (low + high) // 2
            if swims(0, 0, middle, set()):
                high = middle
            else:
                low = middle + 1
        return low
