func minutesOnShiftTogether(first []int, second []int) int {
	// From the later arrival to the earlier departure, if they come in
	// that order.
	start := max(first[0], second[0])
	end := min(first[1], second[1])
	return max(end-start, 0)
}
