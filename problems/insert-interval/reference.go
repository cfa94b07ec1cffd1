func insert(intervals [][]int, newInterval []int) [][]int {
	start, end := newInterval[0], newInterval[1]
	var result [][]int
	i := 0
	for ; i < len(intervals) && intervals[i][1] < start; i++ {
		result = append(result, intervals[i])
	}
	// What is left ends late enough, so it meets the new interval
	// unless it starts too late.
	for ; i < len(intervals) && intervals[i][0] <= end; i++ {
		start = min(start, intervals[i][0])
		end = max(end, intervals[i][1])
	}
	result = append(result, []int{start, end})
	return append(result, intervals[i:]...)
}
