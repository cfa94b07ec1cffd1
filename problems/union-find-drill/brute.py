class Solution:
    def groupSizes(self, n: int, pairs: list[list[int]]) -> list[int]:
        group = [{person} for person in range(n)]
        sizes = []
        for a, b in pairs:
            joined = group[a] | group[b]
            for person in joined:
                group[person] = joined
            sizes.append(len(joined))
        return sizes
