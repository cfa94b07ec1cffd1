class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        rests = {s}
        while rests and "" not in rests:
            rests = {
                rest[len(word) :]
                for rest in rests
                for word in wordDict
                if rest.startswith(word)
            }
        return bool(rests)
