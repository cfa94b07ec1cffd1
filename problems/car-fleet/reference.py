class Solution:
    def carFleet(
        self, target: int, position: list[int], speed: list[int]
    ) -> int:
        fleets = 0
        # When the fleet just ahead arrives.
        slowest = 0.0
        for start, pace in sorted(zip(position, speed), reverse=True):
            time = (target - start) / pace
            if time > slowest:
                fleets += 1
                slowest = time
        return fleets
