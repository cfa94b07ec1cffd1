class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])

        def drains(
            shore_row: int, shore_column: int
        ) -> set[tuple[int, int]]:
            stack = [(row, shore_column) for row in range(rows)]
            stack += [(shore_row, column) for column in range(columns)]
            reached = set(stack)
            while stack:
                row, col = stack.pop()
                for r, c in (
                    (row + 1, col),
                    (row - 1, col),
                    (row, col + 1),
                    (row, col - 1),
                ):
                    is_new = (
                        0 <= r < rows
                        and 0 <= c < columns
                        and (r, c) not in reached
                    )
                    # Against the flow, so never downhill.
                    if is_new and heights[r][c] >= heights[row][col]:
                        reached.add((r, c))
                        stack.append((r, c))
            return reached

        return [
            list(cell)
            for cell in drains(0, 0) & drains(rows - 1, columns - 1)
        ]
