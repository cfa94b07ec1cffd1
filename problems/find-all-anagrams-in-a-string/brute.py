class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        return [
            i
            for i in range(len(s))
            if sorted(s[i : i + len(p)]) == sorted(p)
        ]
