class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        single = 0
        for num in nums:
            # The two copies of a value cancel.
            single ^= num
        return single
