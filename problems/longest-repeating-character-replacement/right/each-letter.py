class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        longest = 0
        for kept in set(s):
            left = changes = 0
            for right, letter in enumerate(s):
                changes += letter != kept
                while changes > k:
                    changes -= s[left] != kept
                    left += 1
                longest = max(longest, right - left + 1)
        return longest
