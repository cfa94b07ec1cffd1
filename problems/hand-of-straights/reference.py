from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        counts = Counter(hand)
        for first in sorted(hand):
            if counts[first] == 0:
                continue
            # The smallest card left must start a straight.
            for card in range(first, first + groupSize):
                if counts[card] == 0:
                    return False
                counts[card] -= 1
        return True
