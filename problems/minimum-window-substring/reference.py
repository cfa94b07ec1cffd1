from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        # Copies of each letter that the window lacks; negative for a
        # surplus.
        need = Counter(t)
        missing = len(t)
        left = 0
        best = None
        for end, letter in enumerate(s, start=1):
            if need[letter] > 0:
                missing -= 1
            need[letter] -= 1
            while missing == 0:
                # Keep the bounds only: copying each better window could
                # take O(n^2).
                if best is None or end - left < best.stop - best.start:
                    best = slice(left, end)
                need[s[left]] += 1
                if need[s[left]] > 0:
                    missing += 1
                left += 1
        return s[best] if best else ""
