class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        number = int("".join(map(str, digits)))
        return [int(digit) for digit in str(number + 1)]
