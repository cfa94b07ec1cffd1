class Solution:
    def floodFill(
        self, image: list[list[int]], sr: int, sc: int, color: int
    ) -> list[list[int]]:
        alike = {
            (r, c)
            for r, row in enumerate(image)
            for c, pixel in enumerate(row)
            if pixel == image[sr][sc]
        }
        selected = {(sr, sc)}
        for _ in alike:
            selected |= {
                (r, c)
                for r, c in alike
                if {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
                & selected
            }
        for r, c in selected:
            image[r][c] = color
        return image
