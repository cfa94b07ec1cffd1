from string import ascii_lowercase


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        m = len(p)
        need = {letter: p.count(letter) for letter in ascii_lowercase}
        have = dict.fromkeys(ascii_lowercase, 0)
        starts = []
        for right, letter in enumerate(s):
            have[letter] += 1
            # The window keeps only the last m letters.
            if right >= m:
                have[s[right - m]] -= 1
            if have == need:
                starts.append(right - m + 1)
        return starts
