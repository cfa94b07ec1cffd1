class Solution:
    def floodFill(
        self, image: list[list[int]], sr: int, sc: int, color: int
    ) -> list[list[int]]:
        rows, columns = len(image), len(image[sr])
        old = image[sr][sc]
        # The new colour is the visited mark, so it must differ.
        if old == color:
            return image
        image[sr][sc] = color
        stack = [(sr, sc)]
        while stack:
            row, column = stack.pop()
            for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
                r, c = row + down, column + right
                inside = 0 <= r < rows and 0 <= c < columns
                if inside and image[r][c] == old:
                    image[r][c] = color
                    stack.append((r, c))
        return image
