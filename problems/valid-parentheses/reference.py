class Solution:
    def isValid(self, s: str) -> bool:
        closers = {"(": ")", "[": "]", "{": "}"}
        # The closers still owed, with the most urgent on top.
        expected: list[str] = []
        for bracket in s:
            if bracket in closers:
                expected.append(closers[bracket])
            elif not expected or expected.pop() != bracket:
                return False
        return not expected
