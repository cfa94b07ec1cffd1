class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        balanced = [[""]]
        for pairs in range(1, n + 1):
            balanced.append(
                [
                    f"({inside}){after}"
                    for i in range(pairs)
                    for inside in balanced[i]
                    for after in balanced[pairs - 1 - i]
                ]
            )
        return balanced[n]
