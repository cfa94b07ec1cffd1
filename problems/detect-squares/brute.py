from itertools import combinations


class DetectSquares:
    def __init__(self) -> None:
        self.points: list[list[int]] = []

    def add(self, point: list[int]) -> None:
        self.points.append(point)

    def count(self, point: list[int]) -> int:
        total = 0
        for three in combinations(self.points, 3):
            corners = sorted([point, *three])
            (x, y), side = corners[0], corners[3][0] - corners[0][0]
            square = [[x + i, y + j] for i in (0, side) for j in (0, side)]
            total += side > 0 and corners == square
        return total
