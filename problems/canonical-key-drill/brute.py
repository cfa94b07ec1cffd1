class Solution:
    def largestFamily(self, tunes: list[list[int]]) -> int:
        def alike(a: list[int], b: list[int]) -> bool:
            shifts = {x - y for x, y in zip(a, b)}
            return len(a) == len(b) and len(shifts) == 1

        return max(sum(alike(a, b) for b in tunes) for a in tunes)
