class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        cuts = [
            i for i in range(len(s) + 1) if set(s[:i]).isdisjoint(s[i:])
        ]
        return [after - before for before, after in zip(cuts, cuts[1:])]
