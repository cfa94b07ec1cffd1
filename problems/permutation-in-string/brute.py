class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        stretches = [s2[i : i + len(s1)] for i in range(len(s2))]
        return sorted(s1) in map(sorted, stretches)
