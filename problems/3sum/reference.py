class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = []
        for first, smallest in enumerate(nums):
            # An earlier copy has already found all the triples that start
            # with this value.
            if first > 0 and smallest == nums[first - 1]:
                continue
            left, right = first + 1, len(nums) - 1
            while left < right:
                total = smallest + nums[left] + nums[right]
                if total == 0:
                    middle = nums[left]
                    triples.append([smallest, middle, nums[right]])
                    while left < right and nums[left] == middle:
                        left += 1
                elif total < 0:
                    left += 1
                else:
                    right -= 1
        return triples
