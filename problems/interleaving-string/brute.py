from itertools import combinations


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        places = range(len(s3))
        return len(s3) == len(s1 + s2) and any(
            "".join(s3[i] for i in chosen) == s1
            and "".join(s3[i] for i in places if i not in chosen) == s2
            for chosen in combinations(places, len(s1))
        )
