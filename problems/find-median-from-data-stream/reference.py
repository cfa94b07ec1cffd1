from heapq import heappop, heappush, heappushpop


class MedianFinder:
    def __init__(self) -> None:
        # The smaller half, negated to make a max-heap. It also holds an odd
        # middle number.
        self.lower: list[int] = []
        self.upper: list[int] = []

    def addNum(self, num: int) -> None:
        # Only the largest of the smaller half crosses over, so the halves
        # never overlap.
        heappush(self.upper, -heappushpop(self.lower, -num))
        if len(self.upper) > len(self.lower):
            heappush(self.lower, -heappop(self.upper))

    def findMedian(self) -> float:
        if len(self.lower) > len(self.upper):
            return -self.lower[0]
        return (self.upper[0] - self.lower[0]) / 2
