class Solution:
    def addBinary(self, a: str, b: str) -> str:
        i, j, carry = len(a) - 1, len(b) - 1, 0
        # Lowest digit first.
        digits = []
        while i >= 0 or j >= 0 or carry:
            total = carry
            if i >= 0:
                total += int(a[i])
            if j >= 0:
                total += int(b[j])
            carry, digit = divmod(total, 2)
            digits.append(str(digit))
            i, j = i - 1, j - 1
        return "".join(reversed(digits))
