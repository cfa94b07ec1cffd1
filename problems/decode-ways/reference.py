class Solution:
    def numDecodings(self, s: str) -> int:
        # The readings of the prefixes that end two digits back and one
        # digit back.
        earlier, ways = 0, 1
        previous = ""
        for digit in s:
            as_single = ways if digit != "0" else 0
            as_pair = earlier if 10 <= int(previous + digit) <= 26 else 0
            earlier, ways = ways, as_single + as_pair
            previous = digit
        return ways
