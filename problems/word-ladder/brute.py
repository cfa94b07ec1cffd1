class Solution:
    def ladderLength(
        self, beginWord: str, endWord: str, wordList: list[str]
    ) -> int:
        # The words that can stand at place `length` of a sequence of moves.
        words = {beginWord}
        for length in range(1, len(wordList) + 2):
            if endWord in words:
                return length
            words = {
                new
                for new in wordList
                if any(
                    sum(a != b for a, b in zip(old, new)) == 1
                    for old in words
                )
            }
        return 0
