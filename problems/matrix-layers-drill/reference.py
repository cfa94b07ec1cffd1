class Solution:
    def ringSums(self, grid: list[list[int]]) -> list[int]:
        top, bottom = 0, len(grid) - 1
        left, right = 0, len(grid[0]) - 1
        sums = []
        while top <= bottom and left <= right:
            total = 0
            for c in range(left, right + 1):
                total += grid[top][c]
                if top != bottom:
                    total += grid[bottom][c]
            # The rows have already taken the corners.
            for r in range(top + 1, bottom):
                total += grid[r][left]
                if left != right:
                    total += grid[r][right]
            sums.append(total)
            top, bottom = top + 1, bottom - 1
            left, right = left + 1, right - 1
        return sums
