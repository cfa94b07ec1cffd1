from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: Counter[str] = Counter()
        left = highest = 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            # Only a new record count can give a longer answer, so `highest`
            # never falls.
            highest = max(highest, counts[letter])
            if right - left + 1 > highest + k:
                counts[s[left]] -= 1
                left += 1
        # The window never shrinks, so it ends at the best length.
        return len(s) - left
