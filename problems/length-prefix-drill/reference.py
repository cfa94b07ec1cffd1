class Solution:
    def recordSums(self, data: list[int]) -> list[int]:
        sums = []
        # i always points at a length, never inside a record.
        i = 0
        while i < len(data):
            start = i + 1
            end = start + data[i]
            if end > len(data):
                break
            sums.append(sum(data[start:end]))
            i = end
        return sums
