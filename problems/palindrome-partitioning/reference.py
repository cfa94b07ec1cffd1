class Solution:
    def partition(self, s: str) -> list[list[str]]:
        found: list[list[str]] = []
        pieces: list[str] = []

        def extend(start: int) -> None:
            if start == len(s):
                found.append(pieces.copy())
                return
            for end in range(start, len(s)):
                piece = s[start : end + 1]
                if piece == piece[::-1]:
                    pieces.append(piece)
                    extend(end + 1)
                    pieces.pop()

        extend(0)
        return found
