import re


class Solution:
    def isPalindrome(self, s: str) -> bool:
        kept = re.sub("[^a-z0-9]", "", s.lower())
        return kept == kept[::-1]
