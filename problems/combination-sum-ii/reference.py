class Solution:
    def combinationSum2(
        self, candidates: list[int], target: int
    ) -> list[list[int]]:
        candidates.sort()
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int, remaining: int) -> None:
            if remaining == 0:
                found.append(chosen.copy())
                return
            for i in range(start, len(candidates)):
                if candidates[i] > remaining:
                    break
                # This value has already been tried in this place.
                if i > start and candidates[i] == candidates[i - 1]:
                    continue
                chosen.append(candidates[i])
                extend(i + 1, remaining - candidates[i])
                chosen.pop()

        extend(0, target)
        return found
