func unusedSeats(seats []int) []int {
	for _, value := range seats {
		// The size is the data, and the sign is the mark.
		slot := abs(value) - 1
		seats[slot] = -abs(seats[slot])
	}
	var unused []int
	for i, value := range seats {
		if value > 0 {
			unused = append(unused, i+1)
		}
	}
	return unused
}

func abs(x int) int {
	return max(x, -x)
}
