class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        stretches = [
            s[start:end]
            for end in range(len(s) + 1)
            for start in range(end)
        ]
        return max(
            len(stretch)
            for stretch in stretches
            if any(
                len(stretch.replace(kept, "")) <= k for kept in set(stretch)
            )
        )
