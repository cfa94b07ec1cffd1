from itertools import combinations


class Solution:
    def cheapestPairedPostage(self, postage: list[int], flat: int) -> int:
        bills = []
        for boxes in range(len(postage)):
            for firsts in combinations(range(len(postage) - 1), boxes):
                boxed = {*firsts, *(first + 1 for first in firsts)}
                if len(boxed) == 2 * boxes:
                    bills.append(
                        sum(postage)
                        - sum(postage[at] for at in boxed)
                        + boxes * flat
                    )
        return min(bills)
