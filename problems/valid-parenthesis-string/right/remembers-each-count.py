from functools import cache


class Solution:
    def checkValidString(self, s: str) -> bool:
        steps = {"(": [1], ")": [-1], "*": [1, 0, -1]}

        @cache
        def balances(i: int, count: int) -> bool:
            if count < 0 or i == len(s):
                return count == 0
            return any(balances(i + 1, count + by) for by in steps[s[i]])

        return balances(0, 0)
