class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups = []
        while strs:
            letters = sorted(strs[0])
            groups.append(
                [word for word in strs if sorted(word) == letters]
            )
            strs = [word for word in strs if sorted(word) != letters]
        return groups
