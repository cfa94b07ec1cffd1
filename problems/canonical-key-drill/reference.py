from collections import defaultdict


class Solution:
    def largestFamily(self, tunes: list[list[int]]) -> int:
        sizes: dict[tuple[int, ...], int] = defaultdict(int)
        for tune in tunes:
            # The same for a whole family. A list cannot be a key, but a
            # tuple can.
            key = tuple(note - tune[0] for note in tune)
            sizes[key] += 1
        return max(sizes.values())
