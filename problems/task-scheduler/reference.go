func leastInterval(tasks []byte, n int) int {
	counts := make([]int, 26)
	for _, task := range tasks {
		counts[task-'A']++
	}
	most, tied := slices.Max(counts), 0
	for _, count := range counts {
		if count == most {
			tied++
		}
	}
	// Full rows, and then a last row of only the most frequent kinds.
	frame := (most-1)*(n+1) + tied
	// If the tasks do not fit in the frame, no slot is idle.
	return max(frame, len(tasks))
}
