class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        positions: dict[int, int] = {}
        for index, num in enumerate(nums):
            # Looking before inserting keeps a number from pairing with
            # itself.
            if target - num in positions:
                return [positions[target - num], index]
            positions[num] = index
        return []
