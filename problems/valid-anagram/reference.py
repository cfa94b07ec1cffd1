from collections import Counter


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        # Without its order, a word is just a count of each letter.
        return Counter(s) == Counter(t)
