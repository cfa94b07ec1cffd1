class Solution:
    def calculate(self, s: str) -> int:
        # Every legal input is also a Python expression.
        return int(eval(s.strip()))
