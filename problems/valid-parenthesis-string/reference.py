class Solution:
    def checkValidString(self, s: str) -> bool:
        # The fewest and the most brackets that can be open.
        low = high = 0
        for symbol in s:
            low += 1 if symbol == "(" else -1
            high += -1 if symbol == ")" else 1
            if high < 0:
                return False
            # A choice that closes too many has already failed.
            low = max(low, 0)
        return low == 0
