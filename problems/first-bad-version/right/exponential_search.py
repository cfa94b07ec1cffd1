class Solution:
    def firstBadVersion(self, n: int) -> int:
        # This may ask about version 0, and about versions after n.
        high = 1
        while not isBadVersion(high):
            high *= 2
        low = high // 2
        while low <= high:
            middle = (low + high) // 2
            if isBadVersion(middle):
                high = middle - 1
            else:
                low = middle + 1
        return low
