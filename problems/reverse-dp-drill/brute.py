class Solution:
    def movesToLeaveTrack(self, leaps: list[int]) -> list[int]:
        answers = []
        for start in range(len(leaps)):
            places, moves = {start}, 0
            while max(places) < len(leaps):
                places = {
                    place + move
                    for place in places
                    for move in (1, leaps[place])
                }
                moves += 1
            answers.append(moves)
        return answers
