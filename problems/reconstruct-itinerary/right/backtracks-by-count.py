from collections import Counter, defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        unused: dict[str, Counter[str]] = defaultdict(Counter)
        for start, end in sorted(tickets):
            unused[start][end] += 1
        route = ["JFK"]

        def extend() -> bool:
            counts = unused[route[-1]]
            for end in counts:
                if counts[end]:
                    counts[end] -= 1
                    route.append(end)
                    if extend():
                        return True
                    route.pop()
                    counts[end] += 1
            return len(route) > len(tickets)

        extend()
        return route
