class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        people = set()
        for name, *listed in accounts:
            emails = set(listed)
            for _ in accounts:
                for other in accounts:
                    if emails.intersection(other[1:]):
                        emails.update(other[1:])
            people.add((name, *sorted(emails)))
        return [list(person) for person in people]
