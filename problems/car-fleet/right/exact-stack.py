class Solution:
    def carFleet(
        self, target: int, position: list[int], speed: list[int]
    ) -> int:
        fleets: list[tuple[int, int]] = []
        for start, pace in sorted(zip(position, speed)):
            left = target - start
            while fleets and fleets[-1][0] * pace <= left * fleets[-1][1]:
                fleets.pop()
            fleets.append((left, pace))
        return len(fleets)
