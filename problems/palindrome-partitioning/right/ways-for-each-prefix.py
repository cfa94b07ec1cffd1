class Solution:
    def partition(self, s: str) -> list[list[str]]:
        ways: list[list[list[str]]] = [[[]]]
        for end in range(1, len(s) + 1):
            ways.append([])
            for start in range(end):
                piece = s[start:end]
                if piece == piece[::-1]:
                    ways[end] += [[*way, piece] for way in ways[start]]
        return ways[-1]
