class Solution:
    def longestPiece(self, ropes: list[int], count: int) -> int:
        # Even with no waste, no piece could be longer than this.
        length = sum(ropes) // count
        while length and sum(rope // length for rope in ropes) < count:
            # The next length at which some rope gives one more piece.
            length = max(rope // (rope // length + 1) for rope in ropes)
        return length
