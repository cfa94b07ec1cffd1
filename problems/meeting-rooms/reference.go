func canAttendMeetings(intervals [][]int) bool {
	// In order of start, a meeting that clashes with a later one
	// clashes with the next.
	slices.SortFunc(intervals, func(a, b []int) int {
		return a[0] - b[0]
	})
	for i := 1; i < len(intervals); i++ {
		if intervals[i-1][1] > intervals[i][0] {
			return false
		}
	}
	return true
}
