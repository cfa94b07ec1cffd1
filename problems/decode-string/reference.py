class Solution:
    def decodeString(self, s: str) -> str:
        current, count = "", 0
        # The text and the count in front of each open bracket.
        stack: list[tuple[str, int]] = []
        for c in s:
            if c.isdigit():
                count = count * 10 + int(c)
            elif c == "[":
                stack.append((current, count))
                current, count = "", 0
            elif c == "]":
                before, times = stack.pop()
                current = before + current * times
            else:
                current += c
        return current
