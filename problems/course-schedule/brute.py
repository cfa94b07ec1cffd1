class Solution:
    def canFinish(
        self, numCourses: int, prerequisites: list[list[int]]
    ) -> bool:
        needs = {(a, b) for a, b in prerequisites}
        for middle in range(numCourses):
            before = [a for a, b in needs if b == middle]
            after = [b for a, b in needs if a == middle]
            needs |= {(a, b) for a in before for b in after}
        return all(a != b for a, b in needs)
