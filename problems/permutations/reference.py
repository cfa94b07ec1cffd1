class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []
        used = [False] * len(nums)

        def extend() -> None:
            if len(chosen) == len(nums):
                found.append(chosen.copy())
                return
            # Order matters, so every call starts from the first number.
            for i, number in enumerate(nums):
                if not used[i]:
                    used[i] = True
                    chosen.append(number)
                    extend()
                    chosen.pop()
                    used[i] = False

        extend()
        return found
