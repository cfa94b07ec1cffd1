class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int) -> None:
            found.append(chosen.copy())
            for i in range(start, len(nums)):
                chosen.append(nums[i])
                # Only later numbers may follow: one order for each subset.
                extend(i + 1)
                chosen.pop()

        extend(0)
        return found
