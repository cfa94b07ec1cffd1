from collections import Counter


class CountSquares:
    def __init__(self) -> None:
        self.points: list[list[int]] = []
        self.copies: Counter[tuple[int, ...]] = Counter()

    def add(self, point: list[int]) -> None:
        self.points.append(point)
        self.copies[tuple(point)] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        return sum(
            self.copies[x, py] * self.copies[px, y]
            for px, py in self.points
            if px != x and abs(px - x) == abs(py - y)
        )
