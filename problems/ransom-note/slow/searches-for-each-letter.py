class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        unused = list(magazine)
        for letter in ransomNote:
            if letter not in unused:
                return False
            unused.remove(letter)
        return True
