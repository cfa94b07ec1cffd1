func leastChargeForTrip(changes []int, reserve int) int {
	need := reserve
	for i := len(changes) - 1; i >= 0; i-- {
		// However large a top-up is, the rover must reach it with its
		// reserve.
		need = max(need-changes[i], reserve)
	}
	return need
}
