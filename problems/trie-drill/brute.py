class Solution:
    def prefixCounts(
        self, words: list[str], prefixes: list[str]
    ) -> list[int]:
        return [
            sum(word.startswith(prefix) for word in words)
            for prefix in prefixes
        ]
