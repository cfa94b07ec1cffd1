class Solution:
    def onlyInOne(self, a: list[int], b: list[int]) -> list[int]:
        return sorted(set(a) ^ set(b))
