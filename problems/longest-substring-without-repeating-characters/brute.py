class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        stretches = [
            s[start:end]
            for end in range(len(s) + 1)
            for start in range(end + 1)
        ]
        return max(
            len(stretch)
            for stretch in stretches
            if len(set(stretch)) == len(stretch)
        )
