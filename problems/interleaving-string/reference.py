class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        # fits[j]: can i letters of s1 and j of s2 build the start of s3?
        fits = [s3.startswith(s2[:j]) for j in range(len(s2) + 1)]
        for i, first in enumerate(s1, 1):
            fits[0] = fits[0] and first == s3[i - 1]
            for j, second in enumerate(s2, 1):
                wanted = s3[i + j - 1]
                from_s1 = fits[j] and first == wanted
                from_s2 = fits[j - 1] and second == wanted
                fits[j] = from_s1 or from_s2
        return fits[-1]
