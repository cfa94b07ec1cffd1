class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = [[]]
        for number in nums:
            found = [
                [*order[:place], number, *order[place:]]
                for order in found
                for place in range(len(order) + 1)
            ]
        return found
