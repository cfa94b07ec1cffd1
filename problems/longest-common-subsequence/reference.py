class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        # common[j] is the answer for the letters of text1 so far and the
        # first j of text2.
        common = [0] * (len(text2) + 1)
        for letter in text1:
            diagonal = 0
            for column, other in enumerate(text2):
                above = common[column + 1]
                common[column + 1] = (
                    diagonal + 1
                    if letter == other
                    else max(above, common[column])
                )
                diagonal = above
        return common[-1]
