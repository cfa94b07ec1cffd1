class Solution:
    def movesToLeaveTrack(self, leaps: list[int]) -> list[int]:
        end = len(leaps)
        # The extra slot stands for every place past the track.
        moves = [0] * (end + 1)
        for square in reversed(range(end)):
            landing = min(end, square + leaps[square])
            moves[square] = 1 + min(moves[square + 1], moves[landing])
        return moves[:-1]
