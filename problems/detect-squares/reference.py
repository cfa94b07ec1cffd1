from collections import Counter


class DetectSquares:
    def __init__(self) -> None:
        # A Counter gives 0 for a missing point, and does not store it.
        self.copies: Counter[tuple[int, int]] = Counter()

    def add(self, point: list[int]) -> None:
        x, y = point
        self.copies[x, y] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        total = 0
        for (px, py), opposite in self.copies.items():
            # The opposite corner fixes the other two.
            if px != x and abs(px - x) == abs(py - y):
                total += opposite * self.copies[x, py] * self.copies[px, y]
        return total
