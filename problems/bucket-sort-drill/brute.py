class Solution:
    def orderByAge(self, ages: list[int]) -> list[int]:
        return sorted(range(len(ages)), key=lambda i: (ages[i], i))
