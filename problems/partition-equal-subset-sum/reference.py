class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        possible = [True] + [False] * half
        for num in nums:
            # Downwards, so that the smaller sum does not contain num yet.
            for part in reversed(range(num, half + 1)):
                possible[part] = possible[part] or possible[part - num]
        return possible[half]
