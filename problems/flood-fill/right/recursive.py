class Solution:
    def floodFill(
        self, image: list[list[int]], sr: int, sc: int, color: int
    ) -> list[list[int]]:
        old = image[sr][sc]

        def paint(r: int, c: int) -> None:
            inside = 0 <= r < len(image) and 0 <= c < len(image[0])
            if inside and image[r][c] == old:
                image[r][c] = color
                paint(r + 1, c)
                paint(r - 1, c)
                paint(r, c + 1)
                paint(r, c - 1)

        if old != color:
            paint(sr, sc)
        return image
