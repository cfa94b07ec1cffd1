class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        cells = {
            complex(r, c): cell
            for r, row in enumerate(board)
            for c, cell in enumerate(row)
        }
        trails: list[list[complex]] = [[]]
        for letter in word:
            places = [place for place in cells if cells[place] == letter]
            trails = [
                [*trail, place]
                for trail in trails
                for place in places
                if not trail
                or (abs(place - trail[-1]) == 1 and place not in trail)
            ]
        return bool(trails)
