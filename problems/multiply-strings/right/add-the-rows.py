from itertools import zip_longest


def add(a: str, b: str) -> str:
    digits, carry = [], 0
    for x, y in zip_longest(reversed(a), reversed(b), fillvalue="0"):
        carry, digit = divmod(int(x) + int(y) + carry, 10)
        digits.append(str(digit))
    return str(carry or "") + "".join(reversed(digits))


class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        rows = ["0"]
        for _ in range(9):
            rows.append(add(rows[-1], num1))
        result = "0"
        for digit in num2:
            result = add(result + "0", rows[int(digit)])
        return result.lstrip("0") or "0"
