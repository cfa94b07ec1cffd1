class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        longest = max(map(len, words))
        # splits[end] says whether the first `end` letters can be cut into
        # words.
        splits = [True]
        for end in range(1, len(s) + 1):
            starts = range(max(0, end - longest), end)
            splits.append(
                any(
                    splits[start] and s[start:end] in words
                    for start in starts
                )
            )
        return splits[-1]
