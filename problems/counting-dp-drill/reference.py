MOD = 1_000_000_007


class Solution:
    def countWalks(self, width: int, steps: int) -> int:
        ways = [0] * width
        # Base case: there is one way to do nothing.
        ways[0] = 1
        for _ in range(steps):
            next_ways = []
            for i in range(width):
                # Add up the ways for each possible last step.
                left = ways[i - 1] if i > 0 else 0
                right = ways[i + 1] if i + 1 < width else 0
                next_ways.append((left + right) % MOD)
            ways = next_ways
        return sum(ways) % MOD
