func cutGaps(nums []int) []int {
	n := len(nums)
	// prefix[i] describes the first i items, and suffix[i] the rest.
	prefix, suffix := make([]int, n+1), make([]int, n+1)
	prefix[0], suffix[n] = math.MinInt, math.MaxInt
	for i := 0; i < n; i++ {
		prefix[i+1] = max(prefix[i], nums[i])
	}
	for i := n - 1; i >= 0; i-- {
		suffix[i] = min(suffix[i+1], nums[i])
	}
	var gaps []int
	for i := 1; i < n; i++ {
		gaps = append(gaps, prefix[i]-suffix[i])
	}
	return gaps
}
