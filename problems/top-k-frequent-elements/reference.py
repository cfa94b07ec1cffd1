from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        # No count exceeds the length, so counts can be indexes and nothing
        # needs sorting.
        buckets: list[list[int]] = [[] for _ in range(len(nums) + 1)]
        for num, count in Counter(nums).items():
            buckets[count].append(num)
        return [num for bucket in reversed(buckets) for num in bucket][:k]
