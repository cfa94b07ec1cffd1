class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        left, right = 0, len(numbers) - 1
        while left < right:
            total = numbers[left] + numbers[right]
            if total < target:
                # Too small even with the largest partner that is left.
                left += 1
            elif total > target:
                right -= 1
            else:
                return [left + 1, right + 1]
        return []
