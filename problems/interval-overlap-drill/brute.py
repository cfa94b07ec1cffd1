class Solution:
    def minutesOnShiftTogether(
        self, first: list[int], second: list[int]
    ) -> int:
        return len(set(range(*first)) & set(range(*second)))
