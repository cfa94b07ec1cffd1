class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0]
        for number in range(1, n + 1):
            # A number's digits are those of its half, and one more.
            ones.append(ones[number >> 1] + (number & 1))
        return ones
