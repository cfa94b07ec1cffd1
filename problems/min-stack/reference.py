class MinStack:
    def __init__(self) -> None:
        # Each value, with the minimum of it and everything below it.
        self.pairs: list[tuple[int, int]] = []

    def push(self, val: int) -> None:
        least = min(val, self.getMin()) if self.pairs else val
        self.pairs.append((val, least))

    def pop(self) -> None:
        self.pairs.pop()

    def top(self) -> int:
        return self.pairs[-1][0]

    def getMin(self) -> int:
        return self.pairs[-1][1]
