LOWEST, HIGHEST = -(2**31), 2**31 - 1


class Solution:
    def myAtoi(self, s: str) -> int:
        i, sign, value = 0, 1, 0
        while i < len(s) and s[i] == " ":
            i += 1
        if i < len(s) and s[i] in "+-":
            sign = -1 if s[i] == "-" else 1
            i += 1
        while i < len(s) and s[i].isdigit():
            digit = int(s[i])
            # Tested first, while value still fits in 32 bits.
            if value > (HIGHEST - digit) // 10:
                return HIGHEST if sign == 1 else LOWEST
            value = value * 10 + digit
            i += 1
        return sign * value
