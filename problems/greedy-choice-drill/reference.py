class Solution:
    def fewestRoofs(self, stalls: list[int], length: int) -> int:
        roofs = 0
        end = -1  # Nothing is covered yet.
        for stall in stalls:
            if stall > end:
                # The greedy choice: start as far right as possible.
                roofs += 1
                end = stall + length
        return roofs
