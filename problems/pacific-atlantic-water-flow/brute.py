class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        height = {
            (r, c): cell
            for r, row in enumerate(heights)
            for c, cell in enumerate(row)
        }
        both = []
        for start in height:
            wet = [start]
            for r, c in wet:
                for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if (
                        cell in height
                        and height[cell] <= height[r, c]
                        and cell not in wet
                    ):
                        wet.append(cell)
            pacific = any(r == 0 or c == 0 for r, c in wet)
            if pacific and any(
                r == len(heights) - 1 or c == len(heights[0]) - 1
                for r, c in wet
            ):
                both.append(list(start))
        return both
