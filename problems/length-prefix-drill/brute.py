class Solution:
    def recordSums(self, data: list[int]) -> list[int]:
        sums = []
        record: list[int] = []
        for item in data:
            record.append(item)
            if len(record) == record[0] + 1:
                sums.append(sum(record[1:]))
                record = []
        return sums
