from itertools import permutations


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        def slots(order: tuple[str, ...]) -> int:
            ready: dict[str, int] = {}
            slot = 0
            for task in order:
                slot = max(slot + 1, ready.get(task, 0))
                ready[task] = slot + n + 1
            return slot

        return min(map(slots, set(permutations(tasks))))
