class Solution:
    def encode(self, strs: list[str]) -> str:
        return "\u0100".join(strs)

    def decode(self, s: str) -> list[str]:
        return s.split("\u0100")
