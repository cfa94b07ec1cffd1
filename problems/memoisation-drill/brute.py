class Solution:
    def bestExchange(self, n: int) -> int:
        worth = list(range(n + 1))
        for token in range(n + 1):
            swapped = sum(worth[token // part] for part in (2, 3, 4))
            worth[token] = max(token, swapped)
        return worth[n]
