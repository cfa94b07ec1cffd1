class Solution:
    def ladderLength(
        self, beginWord: str, endWord: str, wordList: list[str]
    ) -> int:
        def patterns(word: str) -> list[str]:
            return [
                word[:i] + "*" + word[i + 1 :] for i in range(len(word))
            ]

        groups: dict[str, list[str]] = {}
        for word in wordList:
            for pattern in patterns(word):
                groups.setdefault(pattern, []).append(word)

        seen = {beginWord}
        level, length = {beginWord}, 1
        while level:
            if endWord in level:
                return length
            reached = set()
            for word in level:
                for pattern in patterns(word):
                    # Taken out, so that each group is read once.
                    reached.update(groups.pop(pattern, []))
            level = reached - seen
            seen.update(level)
            length += 1
        return 0
