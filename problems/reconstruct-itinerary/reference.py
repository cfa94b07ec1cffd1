from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        # Descending, so that `pop` gives the smallest code.
        unused = defaultdict(list)
        for start, end in sorted(tickets, reverse=True):
            unused[start].append(end)

        # An airport with no ticket left ends what remains of the trip.
        stack, route = ["JFK"], []
        while stack:
            if destinations := unused[stack[-1]]:
                stack.append(destinations.pop())
            else:
                route.append(stack.pop())
        return route[::-1]
