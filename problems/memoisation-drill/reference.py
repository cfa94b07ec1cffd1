class Solution:
    def bestExchange(self, n: int) -> int:
        # functools.cache on best would keep this map for you.
        memo: dict[int, int] = {}

        def best(n: int) -> int:
            if n == 0:
                return 0
            # Look first, and store before you return.
            if n in memo:
                return memo[n]
            swapped = best(n // 2) + best(n // 3) + best(n // 4)
            memo[n] = max(n, swapped)
            return memo[n]

        return best(n)
