class Solution:
    def findOrder(
        self, numCourses: int, prerequisites: list[list[int]]
    ) -> list[int]:
        unlocks: list[list[int]] = [[] for _ in range(numCourses)]
        waiting = [0] * numCourses
        for course, earlier in prerequisites:
            unlocks[earlier].append(course)
            waiting[course] += 1

        # The order is also the queue: it grows as it is read.
        order = [
            course for course in range(numCourses) if waiting[course] == 0
        ]
        for course in order:
            for later in unlocks[course]:
                waiting[later] -= 1
                if waiting[later] == 0:
                    order.append(later)
        # A course on a cycle, or behind one, never joins it.
        return order if len(order) == numCourses else []
