from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        # tails[k] is the smallest value that ends a rising sequence of k +
        # 1 items.
        tails: list[int] = []
        for item in nums:
            place = bisect_left(tails, item)
            if place == len(tails):
                tails.append(item)
            else:
                tails[place] = item
        return len(tails)
