from collections import defaultdict


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        graph = defaultdict(list)
        for _, first, *others in accounts:
            for email in others:
                graph[first].append(email)
                graph[email].append(first)
        seen = set()

        def collect(email: str, found: list[str]) -> list[str]:
            seen.add(email)
            found.append(email)
            for other in graph[email]:
                if other not in seen:
                    collect(other, found)
            return found

        return [
            [name, *sorted(collect(first, []))]
            for name, first, *_ in reversed(accounts)
            if first not in seen
        ]
