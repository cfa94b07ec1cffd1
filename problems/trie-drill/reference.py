class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        # How many words pass through this node, or end at it.
        self.count = 0


class Solution:
    def prefixCounts(
        self, words: list[str], prefixes: list[str]
    ) -> list[int]:
        root = TrieNode()
        for word in words:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = TrieNode()
                node = node.children[letter]
                node.count += 1

        def count_with(prefix: str) -> int:
            node = root
            for letter in prefix:
                if letter not in node.children:
                    return 0
                node = node.children[letter]
            return node.count

        return [count_with(prefix) for prefix in prefixes]
