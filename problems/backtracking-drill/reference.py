class Solution:
    def countUnevenLineups(self, heights: list[int], gap: int) -> int:
        line: list[int] = []

        def finishes() -> int:
            if len(line) == len(heights):
                return 1
            ways = 0
            for height in heights:
                if height not in line and (
                    not line or abs(height - line[-1]) >= gap
                ):
                    line.append(height)
                    ways += finishes()
                    # The next choice must find the line as it was.
                    line.pop()
            return ways

        return finishes()
