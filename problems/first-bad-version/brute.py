class Solution:
    def firstBadVersion(self, n: int) -> int:
        # Walk over the good versions, in shorter and shorter steps.
        good = 0
        for step in (10**8, 10**6, 10**4, 100, 1):
            while good + step < n and not isBadVersion(good + step):
                good += step
        return good + 1
