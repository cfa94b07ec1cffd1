class Solution:
    def cancelPairs(self, s: str) -> str:
        for _ in range(len(s)):
            s = s.replace("aA", "").replace("bB", "").replace("cC", "")
        return s
