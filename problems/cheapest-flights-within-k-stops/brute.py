class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        totals = []

        def extend(trip: list[int], total: int) -> None:
            if trip[-1] == dst:
                totals.append(total)
            elif len(trip) <= k + 1:
                for start, end, price in flights:
                    if start == trip[-1] and end not in trip:
                        extend([*trip, end], total + price)

        extend([src], 0)
        return min(totals, default=-1)
