class Solution:
    def orderByAge(self, ages: list[int]) -> list[int]:
        # The keys 0 to 120 need 121 buckets, each a separate list.
        buckets: list[list[int]] = [[] for _ in range(121)]
        for i, age in enumerate(ages):
            buckets[age].append(i)
        return [i for bucket in buckets for i in bucket]
