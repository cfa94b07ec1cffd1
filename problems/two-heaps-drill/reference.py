from heapq import heappop, heappush


class Solution:
    def lowestThirdSums(self, nums: list[int]) -> list[int]:
        # heapq makes min-heaps, so low stores its items negated.
        low: list[int] = []
        high: list[int] = []
        total, sums = 0, []
        for seen, num in enumerate(nums, start=1):
            # Order: only the largest of low crosses to high.
            heappush(low, -num)
            largest = -heappop(low)
            heappush(high, largest)
            total += num - largest
            # Size: low takes one back if it is too small.
            if len(low) < seen // 3:
                smallest = heappop(high)
                heappush(low, -smallest)
                total += smallest
            sums.append(total)
        return sums
