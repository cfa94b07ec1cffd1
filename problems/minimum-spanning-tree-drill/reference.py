class Solution:
    def largestSaving(
        self, n: int, cables: list[list[int]], costs: list[int]
    ) -> int:
        parent = list(range(n))

        def find(x: int) -> int:
            while parent[x] != x:
                parent[x] = parent[parent[x]]
                x = parent[x]
            return x

        saved = 0
        for cost, (a, b) in sorted(zip(costs, cables)):
            a, b = find(a), find(b)
            if a == b:
                # It would close a cycle.
                saved += cost
            else:
                # It joins two groups, so it is in the spanning tree.
                parent[b] = a
        return saved
