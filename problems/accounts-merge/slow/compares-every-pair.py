class Solution:
    def accountsMerge(self, accounts: list[list[str]]) -> list[list[str]]:
        people: list[tuple[str, set[str]]] = []
        for name, *listed in accounts:
            emails, others = set(listed), []
            for person in people:
                if emails.isdisjoint(person[1]):
                    others.append(person)
                else:
                    emails |= person[1]
            people = [*others, (name, emails)]
        return [[name, *sorted(emails)] for name, emails in people]
