class Solution:
    def friendLists(
        self, n: int, pairs: list[list[int]]
    ) -> list[list[int]]:
        return [
            [sum(pair) - person for pair in pairs if person in pair]
            for person in range(n)
        ]
