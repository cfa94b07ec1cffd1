from __future__ import annotations


class Trie:
    def __init__(self) -> None:
        self.children: dict[str, Trie] = {}
        # A word can end in the middle of another, so the shape alone does
        # not show it.
        self.is_word = False

    def insert(self, word: str) -> None:
        node = self
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Trie()
            node = node.children[letter]
        node.is_word = True

    def search(self, word: str) -> bool:
        node = self._walk(word)
        return node is not None and node.is_word

    def startsWith(self, prefix: str) -> bool:
        return self._walk(prefix) is not None

    def _walk(self, text: str) -> Trie | None:
        node = self
        for letter in text:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node
