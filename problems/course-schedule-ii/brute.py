class Solution:
    def findOrder(
        self, numCourses: int, prerequisites: list[list[int]]
    ) -> list[int]:
        order: list[int] = []
        left = set(range(numCourses))
        while left:
            free = left - {a for a, b in prerequisites if b in left}
            if not free:
                return []
            order.append(max(free))
            left.remove(max(free))
        return order
