class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        places = [index for index, num in enumerate(nums) if num == target]
        return [places[0], places[-1]] if places else [-1, -1]
