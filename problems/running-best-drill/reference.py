class Solution:
    def widestRecordMargin(self, scores: list[int]) -> int:
        record = scores[0]
        best = scores[1] - record
        for score in scores[1:]:
            # Measure first, or a new record would be compared with itself.
            best = max(best, score - record)
            record = max(record, score)
        return best
