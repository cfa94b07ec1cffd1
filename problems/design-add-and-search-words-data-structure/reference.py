class WordDictionary:
    def __init__(self) -> None:
        self.children: dict[str, WordDictionary] = {}
        self.is_word = False

    def addWord(self, word: str) -> None:
        node = self
        for letter in word:
            if letter not in node.children:
                node.children[letter] = WordDictionary()
            node = node.children[letter]
        node.is_word = True

    def search(self, word: str) -> bool:
        if not word:
            return self.is_word
        first, rest = word[0], word[1:]
        # A dot fails only when every child has failed.
        if first == ".":
            return any(
                child.search(rest) for child in self.children.values()
            )
        return first in self.children and self.children[first].search(rest)
