class Solution:
    def cancelPairs(self, s: str) -> str:
        opener = {"A": "a", "B": "b", "C": "c"}
        # The letters that remain, with the latest on top.
        stack: list[str] = []
        for letter in s:
            if stack and stack[-1] == opener.get(letter):
                stack.pop()
            else:
                stack.append(letter)
        return "".join(stack)
