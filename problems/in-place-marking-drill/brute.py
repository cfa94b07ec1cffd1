class Solution:
    def unusedSeats(self, seats: list[int]) -> list[int]:
        return [
            seat for seat in range(1, len(seats) + 1) if seat not in seats
        ]
