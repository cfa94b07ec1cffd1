class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        def trips(start: str, left: list[list[str]]) -> list[list[str]]:
            if not left:
                return [[start]]
            return [
                [start, *rest]
                for i, ticket in enumerate(left)
                if ticket[0] == start and ticket not in left[:i]
                for rest in trips(ticket[1], left[:i] + left[i + 1 :])
            ]

        return min(trips("JFK", tickets))
