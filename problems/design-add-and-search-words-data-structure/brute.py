import re


class WordDictionary:
    def __init__(self) -> None:
        self.lines = ""

    def addWord(self, word: str) -> None:
        self.lines += word + "\n"

    def search(self, word: str) -> bool:
        return re.search(f"^{word}$", self.lines, re.MULTILINE) is not None
