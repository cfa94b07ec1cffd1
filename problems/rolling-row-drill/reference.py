class Solution:
    def dialsAfterRounds(self, dials: list[int], rounds: int) -> list[int]:
        for _ in range(rounds):
            # From the right, so that the left neighbour still holds its old
            # number.
            for index in reversed(range(1, len(dials))):
                dials[index] = (dials[index] + dials[index - 1]) % 1000
        return dials
