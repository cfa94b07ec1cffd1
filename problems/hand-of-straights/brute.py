from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        if not hand:
            return True
        for low in range(hand[0] - groupSize + 1, hand[0] + 1):
            straight = range(low, low + groupSize)
            if all(card in hand for card in straight):
                rest = Counter(hand) - Counter(straight)
                if self.isNStraightHand(list(rest.elements()), groupSize):
                    return True
        return False
