class Solution:
    def sortColors(self, nums: list[int]) -> None:
        zeros, ones, twos = (nums.count(color) for color in range(3))
        nums[:] = [0] * zeros + [1] * ones + [2] * twos
