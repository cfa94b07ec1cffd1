from heapq import heappop, heappush


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        heap: list[tuple[int, int]] = []
        maximums = []
        for i, num in enumerate(nums):
            heappush(heap, (-num, i))
            while heap[0][1] <= i - k:
                heappop(heap)
            maximums.append(-heap[0][0])
        return maximums[k - 1 :]
