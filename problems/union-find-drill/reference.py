class Solution:
    def groupSizes(self, n: int, pairs: list[list[int]]) -> list[int]:
        parent = list(range(n))
        size = [1] * n

        def find(x: int) -> int:
            while parent[x] != x:
                # Path compression: point x at its grandparent.
                parent[x] = parent[parent[x]]
                x = parent[x]
            return x

        def union(a: int, b: int) -> None:
            a, b = find(a), find(b)
            if a == b:
                return
            # Union by size: the smaller tree goes under the larger.
            if size[a] < size[b]:
                a, b = b, a
            parent[b] = a
            size[a] += size[b]

        sizes = []
        for a, b in pairs:
            union(a, b)
            sizes.append(size[find(a)])
        return sizes
