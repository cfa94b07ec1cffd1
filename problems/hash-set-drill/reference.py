class Solution:
    def countNewcomers(self, before: list[int], today: list[int]) -> int:
        seen = set(before)
        count = 0
        for visitor in today:
            # Look first, then add. Otherwise every item finds itself.
            if visitor not in seen:
                count += 1
                seen.add(visitor)
        return count
