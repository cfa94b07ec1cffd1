class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        for middle in range(len(s)):
            # s[start:end] begins as the gap before this character, then as
            # the character.
            for start, end in (middle, middle), (middle, middle + 1):
                while start > 0 and end < len(s) and s[start - 1] == s[end]:
                    start -= 1
                    end += 1
                if end - start > len(best):
                    best = s[start:end]
        return best
