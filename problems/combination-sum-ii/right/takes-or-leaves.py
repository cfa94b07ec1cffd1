class Solution:
    def combinationSum2(
        self, candidates: list[int], target: int
    ) -> list[list[int]]:
        numbers = sorted(candidates)
        found: list[list[int]] = []

        def decide(i: int, chosen: list[int], total: int) -> None:
            if total == target:
                found.append(chosen[::-1])
            elif total < target and i < len(numbers):
                number = numbers[i]
                decide(i + 1, [*chosen, number], total + number)
                while i < len(numbers) and numbers[i] == number:
                    i += 1
                decide(i, chosen, total)

        decide(0, [], 0)
        return found
