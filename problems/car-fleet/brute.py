from fractions import Fraction


class Solution:
    def carFleet(
        self, target: int, position: list[int], speed: list[int]
    ) -> int:
        def catches(back: int, front: int) -> bool:
            gap = position[front] - position[back]
            gain = speed[back] - speed[front]
            if gap <= 0 or gain <= 0:
                return False
            time = Fraction(gap, gain)
            return position[back] + speed[back] * time <= target

        # Each fleet has one car at its front, which catches no other.
        cars = range(len(position))
        return sum(not any(catches(i, j) for j in cars) for i in cars)
