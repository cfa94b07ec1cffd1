class Solution:
    def minutesOnShiftTogether(
        self, first: list[int], second: list[int]
    ) -> int:
        # From the later arrival to the earlier departure, if they come in
        # that order.
        start = max(first[0], second[0])
        end = min(first[1], second[1])
        return max(0, end - start)
