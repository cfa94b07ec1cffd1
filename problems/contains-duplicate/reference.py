class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        seen: set[int] = set()
        for num in nums:
            # Look before adding, or every number would find itself.
            if num in seen:
                return True
            seen.add(num)
        return False
