KEYS = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        found: list[str] = []
        # One letter for each digit so far.
        word: list[str] = []

        def extend() -> None:
            if len(word) == len(digits):
                found.append("".join(word))
                return
            for letter in KEYS[int(digits[len(word)]) - 2]:
                word.append(letter)
                extend()
                word.pop()

        if digits:
            extend()
        return found
