class Solution:
    def longestHotelStay(self, rates: list[int], budget: int) -> int:
        left = total = longest = 0
        for right, rate in enumerate(rates):
            total += rate
            # This may empty the window, whose total of 0 always fits.
            while total > budget:
                total -= rates[left]
                left += 1
            longest = max(longest, right + 1 - left)
        return longest
