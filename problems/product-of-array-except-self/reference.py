class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        # Each running product is used before it is extended, so a number
        # skips itself.
        products = []
        before = 1
        for num in nums:
            products.append(before)
            before *= num
        after = 1
        for index in reversed(range(len(nums))):
            products[index] *= after
            after *= nums[index]
        return products
