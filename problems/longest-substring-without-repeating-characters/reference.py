class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last_seen: dict[str, int] = {}
        left = longest = 0
        for right, character in enumerate(s):
            if character in last_seen:
                # A copy that is already behind the window must not pull it
                # back.
                left = max(left, last_seen[character] + 1)
            last_seen[character] = right
            longest = max(longest, right - left + 1)
        return longest
