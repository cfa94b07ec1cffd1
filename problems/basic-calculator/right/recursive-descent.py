import re


class Solution:
    def calculate(self, s: str) -> int:
        tokens = iter(re.findall(r"\d+|\S", s))

        def expression() -> int:
            total, sign = 0, 1
            for token in tokens:
                if token == ")":
                    break
                if token in ("+", "-"):
                    sign = 1 if token == "+" else -1
                else:
                    total += sign * (
                        expression() if token == "(" else int(token)
                    )
            return total

        return expression()
