class Solution:
    def numDecodings(self, s: str) -> int:
        if not s:
            return 1
        codes = [str(number) for number in range(1, 27)]
        return sum(
            self.numDecodings(s[len(code) :])
            for code in codes
            if s.startswith(code)
        )
