import re


class Solution:
    def myAtoi(self, s: str) -> int:
        found = re.match(r" *([+-]?[0-9]+)", s)
        number = int(found[1]) if found else 0
        return max(-2147483648, min(number, 2147483647))
