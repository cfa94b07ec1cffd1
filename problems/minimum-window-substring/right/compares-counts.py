from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted = Counter(t)
        held: Counter[str] = Counter()
        left, best = 0, ""
        for right, letter in enumerate(s):
            held[letter] += 1
            while all(
                held[other] >= count for other, count in wanted.items()
            ):
                if not best or right - left < len(best):
                    best = s[left : right + 1]
                held[s[left]] -= 1
                left += 1
        return best
