class Solution:
    def leastChargeForTrip(self, changes: list[int], reserve: int) -> int:
        need = reserve
        for change in reversed(changes):
            # However large a top-up is, the rover must reach it with its
            # reserve.
            need = max(reserve, need - change)
        return need
