from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        counts = Counter(hand)
        for number in hand:
            if not counts[number]:
                continue
            lowest = number
            while counts[lowest - 1]:
                lowest -= 1
            for first in range(lowest, number + 1):
                while counts[first]:
                    for card in range(first, first + groupSize):
                        if not counts[card]:
                            return False
                        counts[card] -= 1
        return True
