class Solution:
    def mergeTriplets(
        self, triplets: list[list[int]], target: list[int]
    ) -> bool:
        x, y, z = target
        merged = [0] * 3
        for triplet in triplets:
            a, b, c = triplet
            # A triplet that is nowhere too large can only help.
            if a <= x and b <= y and c <= z:
                merged = list(map(max, merged, triplet))
        return merged == target
