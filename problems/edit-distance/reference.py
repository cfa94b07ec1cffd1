class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        # above[j] is the answer for i letters of word1 and j of word2.
        above = list(range(len(word2) + 1))
        for i, letter in enumerate(word1):
            row = [i + 1]
            for j, other in enumerate(word2):
                if letter == other:
                    row.append(above[j])
                else:
                    # Replace, delete or insert.
                    row.append(1 + min(above[j], above[j + 1], row[j]))
            above = row
        return above[-1]
