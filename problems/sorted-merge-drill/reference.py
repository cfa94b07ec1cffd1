class Solution:
    def onlyInOne(self, a: list[int], b: list[int]) -> list[int]:
        merged = []
        i = j = 0
        while i < len(a) and j < len(b):
            if a[i] < b[j]:
                merged.append(a[i])
                i += 1
            elif b[j] < a[i]:
                merged.append(b[j])
                j += 1
            else:
                i += 1
                j += 1
        # One list has run out. The rest of the other follows as it is.
        return merged + a[i:] + b[j:]
