class Solution:
    def mergeTriplets(
        self, triplets: list[list[int]], target: list[int]
    ) -> bool:
        made: set[tuple[int, ...]] = set()
        for a, b, c in triplets:
            made |= {(max(a, x), max(b, y), max(c, z)) for x, y, z in made}
            made.add((a, b, c))
        return tuple(target) in made
