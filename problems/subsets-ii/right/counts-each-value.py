from collections import Counter


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = [[]]
        for number, count in Counter(nums).items():
            found = [
                subset + [number] * copies
                for subset in found
                for copies in range(count + 1)
            ]
        return found
