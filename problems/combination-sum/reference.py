class Solution:
    def combinationSum(
        self, candidates: list[int], target: int
    ) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int, remaining: int) -> None:
            if remaining == 0:
                found.append(chosen.copy())
                return
            for index in range(start, len(candidates)):
                if candidates[index] <= remaining:
                    chosen.append(candidates[index])
                    # This candidate may repeat, but earlier ones are done
                    # with.
                    extend(index, remaining - candidates[index])
                    chosen.pop()

        extend(0, target)
        return found
