class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        # matches[i][j] is for the first i letters and the first j symbols.
        matches = [[False] * (len(p) + 1) for _ in range(len(s) + 1)]
        matches[0][0] = True
        for i, row in enumerate(matches):
            for j, last in enumerate(p, 1):
                symbol = p[j - 2] if last == "*" else last
                fits = i > 0 and symbol in (".", s[i - 1])
                if last == "*":
                    # Take nothing, or take one letter and stay.
                    row[j] = row[j - 2] or (fits and matches[i - 1][j])
                else:
                    row[j] = fits and matches[i - 1][j - 1]
        return matches[-1][-1]
