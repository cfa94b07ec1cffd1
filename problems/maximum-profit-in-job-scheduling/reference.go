func jobScheduling(startTime []int, endTime []int, profit []int) int {
	type job struct{ start, end, pay int }
	jobs := make([]job, len(profit))
	for i := range jobs {
		jobs[i] = job{startTime[i], endTime[i], profit[i]}
	}
	slices.SortFunc(jobs, func(a, b job) int { return a.end - b.end })
	// best[i] is the largest profit from the i jobs that end first.
	best := make([]int, len(jobs)+1)
	for i, current := range jobs {
		before := sort.Search(i, func(k int) bool {
			return jobs[k].end > current.start
		})
		best[i+1] = max(best[i], best[before]+current.pay)
	}
	return best[len(jobs)]
}
