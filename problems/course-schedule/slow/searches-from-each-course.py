class Solution:
    def canFinish(
        self, numCourses: int, prerequisites: list[list[int]]
    ) -> bool:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, earlier in prerequisites:
            needs[course].append(earlier)
        for start in range(numCourses):
            seen, waiting = set(), list(needs[start])
            while waiting:
                course = waiting.pop()
                if course == start:
                    return False
                if course not in seen:
                    seen.add(course)
                    waiting += needs[course]
        return True
