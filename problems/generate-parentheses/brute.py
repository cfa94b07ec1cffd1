from itertools import product


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        def is_balanced(s: str) -> bool:
            while "()" in s:
                s = s.replace("()", "")
            return s == ""

        strings = map("".join, product(")(", repeat=2 * n))
        return [s for s in strings if is_balanced(s)]
