class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        # Index i leads to index nums[i]. The cycle starts at the repeat.
        slow, fast = nums[0], nums[nums[0]]
        while slow != fast:
            slow, fast = nums[slow], nums[nums[fast]]
        # slow is whole laps ahead, so these two meet at the entrance.
        finder = 0
        while finder != slow:
            finder, slow = nums[finder], nums[slow]
        return finder
