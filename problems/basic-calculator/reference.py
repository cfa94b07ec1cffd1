class Solution:
    def calculate(self, s: str) -> int:
        total, sign, number = 0, 1, 0
        # The total and the sign in front of each open parenthesis.
        stack: list[tuple[int, int]] = []
        for c in s:
            if c.isdigit():
                number = number * 10 + int(c)
            elif c in "+-":
                total += sign * number
                number = 0
                sign = 1 if c == "+" else -1
            elif c == "(":
                stack.append((total, sign))
                total, sign = 0, 1
            elif c == ")":
                # The parentheses now act as one number.
                number = total + sign * number
                total, sign = stack.pop()
        return total + sign * number
