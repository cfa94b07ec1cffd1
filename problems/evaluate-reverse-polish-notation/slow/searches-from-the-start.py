from operator import add, mul, sub, truediv

OPERATIONS = {"+": add, "-": sub, "*": mul, "/": truediv}


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        while len(tokens) > 1:
            i = 0
            while tokens[i] not in OPERATIONS:
                i += 1
            left, right = int(tokens[i - 2]), int(tokens[i - 1])
            result = int(OPERATIONS[tokens[i]](left, right))
            tokens[i - 2 : i + 1] = [str(result)]
        return int(tokens[0])
