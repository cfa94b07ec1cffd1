class Codec:
    def encode(self, strs: list[str]) -> str:
        return ",".join(text.encode().hex() for text in strs)

    def decode(self, s: str) -> list[str]:
        return [bytes.fromhex(digits).decode() for digits in s.split(",")]
