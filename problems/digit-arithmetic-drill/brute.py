class Solution:
    def scaleUp(
        self, base: int, digits: list[int], factor: int
    ) -> list[int]:
        product = factor * sum(d * base**i for i, d in enumerate(digits))
        length = len(digits)
        while base**length <= product:
            length += 1
        return [product // base**i % base for i in range(length)]
