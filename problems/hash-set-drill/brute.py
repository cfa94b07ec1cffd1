class Solution:
    def countNewcomers(self, before: list[int], today: list[int]) -> int:
        return sum(
            visitor not in before + today[:i]
            for i, visitor in enumerate(today)
        )
