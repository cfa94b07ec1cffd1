class Solution:
    def longestHotelStay(self, rates: list[int], budget: int) -> int:
        stays = [
            rates[start:end]
            for end in range(len(rates) + 1)
            for start in range(end + 1)
        ]
        return max(len(stay) for stay in stays if sum(stay) <= budget)
