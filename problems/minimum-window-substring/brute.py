class Solution:
    def minWindow(self, s: str, t: str) -> str:
        stretches = [
            s[start:end]
            for end in range(len(s) + 1)
            for start in range(end)
        ]
        covers = [
            stretch
            for stretch in stretches
            if all(stretch.count(letter) >= t.count(letter) for letter in t)
        ]
        return min(covers, key=len, default="")
