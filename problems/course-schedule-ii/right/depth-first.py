class Solution:
    def findOrder(
        self, numCourses: int, prerequisites: list[list[int]]
    ) -> list[int]:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, earlier in prerequisites:
            needs[course].append(earlier)
        is_done: dict[int, bool] = {}
        order = []

        def visit(course: int) -> bool:
            if course in is_done:
                return is_done[course]
            is_done[course] = False
            for earlier in needs[course]:
                if not visit(earlier):
                    return False
            is_done[course] = True
            order.append(course)
            return True

        return order if all(map(visit, range(numCourses))) else []
