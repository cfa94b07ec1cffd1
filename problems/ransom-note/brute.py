class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        return all(
            ransomNote.count(letter) <= magazine.count(letter)
            for letter in ransomNote
        )
