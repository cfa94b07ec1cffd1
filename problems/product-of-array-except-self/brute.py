from math import prod


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        return [
            prod(nums[:index] + nums[index + 1 :])
            for index in range(len(nums))
        ]
