class Solution:
    def unusedSeats(self, seats: list[int]) -> list[int]:
        for value in seats:
            # The size is the data, and the sign is the mark.
            slot = abs(value) - 1
            seats[slot] = -abs(seats[slot])
        return [i + 1 for i, value in enumerate(seats) if value > 0]
