class Solution:
    def findOrder(
        self, numCourses: int, prerequisites: list[list[int]]
    ) -> list[int]:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        waiting = [0] * numCourses
        for course, earlier in prerequisites:
            unlocks[earlier].append(course)
            waiting[course] += 1
        order = []
        for _ in range(numCourses):
            for course in range(numCourses):
                if waiting[course] == 0:
                    break
            else:
                return []
            order.append(course)
            waiting[course] = -1
            for later in unlocks[course]:
                waiting[later] -= 1
        return order
