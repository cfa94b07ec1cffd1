class Solution:
    def scaleUp(
        self, base: int, digits: list[int], factor: int
    ) -> list[int]:
        result = []
        i = carry = 0
        # Go on while there are digits or a carry.
        while i < len(digits) or carry > 0:
            digit = digits[i] if i < len(digits) else 0
            total = digit * factor + carry
            result.append(total % base)
            carry = total // base
            i += 1
        return result
