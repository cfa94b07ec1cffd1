class Solution:
    def dialsAfterRounds(self, dials: list[int], rounds: int) -> list[int]:
        table = [dials]
        while len(table) <= rounds:
            table.append(
                [
                    own + left
                    for own, left in zip(table[-1], [0, *table[-1]])
                ]
            )
        return [total % 1000 for total in table[-1]]
