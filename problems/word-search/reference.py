class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def spells(row: int, column: int, index: int) -> bool:
            if index == len(word):
                return True
            if (
                not (0 <= row < rows and 0 <= column < columns)
                or board[row][column] != word[index]
            ):
                return False
            # Taken for this trail only: the letter goes back afterwards.
            board[row][column] = "#"
            found = any(
                spells(r, c, index + 1)
                for r, c in (
                    (row + 1, column),
                    (row - 1, column),
                    (row, column + 1),
                    (row, column - 1),
                )
            )
            board[row][column] = word[index]
            return found

        return any(
            spells(row, column, 0)
            for row in range(rows)
            for column in range(columns)
        )
