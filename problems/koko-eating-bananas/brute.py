def divide_up(top: int, bottom: int) -> int:
    return -(-top // bottom)


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        # No lower speed is enough, even with no rest.
        speed = divide_up(sum(piles), h)
        while True:
            hours = [divide_up(pile, speed) for pile in piles]
            if sum(hours) <= h:
                return speed
            # The next speed at which some pile takes fewer hours.
            speed = min(
                divide_up(pile, taken - 1)
                for pile, taken in zip(piles, hours)
                if taken > 1
            )
