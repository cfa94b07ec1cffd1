from fractions import Fraction
from operator import add, mul, sub, truediv

OPERATIONS = {"+": add, "-": sub, "*": mul, "/": truediv}


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        while len(tokens) > 1:
            i = min(i for i, it in enumerate(tokens) if it in OPERATIONS)
            left, right = Fraction(tokens[i - 2]), Fraction(tokens[i - 1])
            exact = OPERATIONS[tokens[i]](left, right)
            tokens[i - 2 : i + 1] = [str(int(exact))]
        return int(tokens[0])
