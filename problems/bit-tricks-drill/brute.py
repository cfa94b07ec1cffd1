class Solution:
    def withoutLonelyOneBits(self, n: int) -> int:
        return int(
            "0".join(
                "0" if run == "1" else run for run in f"{n:b}".split("0")
            ),
            2,
        )
