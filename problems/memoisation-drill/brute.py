class Solution:
    def bestExchange(self, n: int) -> int:
        # Every token that can appear, from the smallest up.
        tokens = {n // (2**a * 3**b) for a in range(31) for b in range(20)}
        worth = dict.fromkeys(tokens, 0)
        for token in sorted(tokens):
            worth[token] = max(
                token, sum(worth[token // part] for part in (2, 3, 4))
            )
        return worth[n]
