func widestRecordMargin(scores []int) int {
	record, best := scores[0], scores[1]-scores[0]
	for _, score := range scores[1:] {
		// Measure first, or a new record would be compared with itself.
		best = max(best, score-record)
		record = max(record, score)
	}
	return best
}
