import heapq


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        row = column = 0
        time = grid[row][column]
        seen = {(row, column)}
        # Every way out of the reached area passes a cell in the heap.
        heap: list[tuple[int, int, int]] = []
        while (row, column) != (n - 1, n - 1):
            for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
                r, c = row + down, column + right
                if 0 <= r < n and 0 <= c < n and (r, c) not in seen:
                    seen.add((r, c))
                    heapq.heappush(heap, (grid[r][c], r, c))
            height, row, column = heapq.heappop(heap)
            time = max(time, height)
        return time
