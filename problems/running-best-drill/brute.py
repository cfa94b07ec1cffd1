class Solution:
    def widestRecordMargin(self, scores: list[int]) -> int:
        return max(
            scores[index] - max(scores[:index])
            for index in range(1, len(scores))
        )
