class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        token = tokens.pop()
        if token[-1].isdigit():
            return int(token)
        right = self.evalRPN(tokens)
        left = self.evalRPN(tokens)
        if token == "+":
            return left + right
        if token == "-":
            return left - right
        return left * right if token == "*" else int(left / right)
