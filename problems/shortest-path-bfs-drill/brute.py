class Solution:
    def stopsToHelp(
        self, n: int, roads: list[list[int]], stations: list[int]
    ) -> list[int]:
        # within[k] holds the towns at most k roads from a station.
        within = [set(stations)]
        for _ in range(n):
            near = within[-1]
            within.append(
                near.union(*(road for road in roads if near & set(road)))
            )
        return [
            next((k for k in range(n) if town in within[k]), -1)
            for town in range(n)
        ]
