class Solution:
    def closestRepeatDistance(self, nums: list[int]) -> int:
        latest: dict[int, int] = {}
        distances = []
        for index, num in enumerate(nums):
            if num in latest:
                distances.append(index - latest[num])
            # Overwrite: for what follows, the latest copy is the closest.
            latest[num] = index
        return min(distances, default=-1)
