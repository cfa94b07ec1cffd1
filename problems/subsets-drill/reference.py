class Solution:
    def countTeams(self, skills: list[int], low: int, high: int) -> int:
        def explore(i: int, total: int) -> int:
            # Base case: every item is decided, so this is one subset.
            if i == len(skills):
                return 1 if low <= total <= high else 0
            leave = explore(i + 1, total)
            take = explore(i + 1, total + skills[i])
            return leave + take

        return explore(0, 0)
