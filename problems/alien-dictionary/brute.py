from itertools import permutations


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        for order in permutations(set("".join(words))):
            ranks = [
                [order.index(letter) for letter in word] for word in words
            ]
            if ranks == sorted(ranks):
                return "".join(order)
        return ""
