class Solution:
    def findWords(
        self, board: list[list[str]], words: list[str]
    ) -> list[str]:
        def spells(rest: str, trail: list[tuple[int, int]]) -> bool:
            return not rest or any(
                spells(rest[1:], [(r, c), *trail])
                for r, row in enumerate(board)
                for c, letter in enumerate(row)
                if letter == rest[0] and (r, c) not in trail
                if not trail
                or abs(r - trail[0][0]) + abs(c - trail[0][1]) == 1
            )

        return [word for word in words if spells(word, [])]
