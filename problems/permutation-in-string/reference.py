from string import ascii_lowercase


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        m = len(s1)
        need = {letter: s1.count(letter) for letter in ascii_lowercase}
        have = dict.fromkeys(ascii_lowercase, 0)
        for right, letter in enumerate(s2):
            have[letter] += 1
            # The window keeps only the last m letters.
            if right >= m:
                have[s2[right - m]] -= 1
            if have == need:
                return True
        return False
