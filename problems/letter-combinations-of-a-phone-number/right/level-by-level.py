KEYS = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        words = [""] if digits else []
        for digit in digits:
            letters = KEYS[int(digit) - 2]
            words = [word + letter for letter in letters for word in words]
        return words
