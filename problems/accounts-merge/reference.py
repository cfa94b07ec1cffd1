from collections import defaultdict


class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        parent = list(range(len(accounts)))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        # The first account that lists each email.
        owner: dict[str, int] = {}
        for index, account in enumerate(accounts):
            for email in account[1:]:
                first = owner.setdefault(email, index)
                parent[find(index)] = find(first)

        groups = defaultdict(list)
        for email, index in owner.items():
            groups[find(index)].append(email)
        return [
            [accounts[root][0], *sorted(emails)]
            for root, emails in groups.items()
        ]
