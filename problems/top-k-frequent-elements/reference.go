func topKFrequent(nums []int, k int) []int {
	counts := map[int]int{}
	for _, num := range nums {
		counts[num]++
	}
	// No count exceeds the length, so counts can be indexes and nothing
	// needs sorting.
	buckets := make([][]int, len(nums)+1)
	for num, count := range counts {
		buckets[count] = append(buckets[count], num)
	}
	var top []int
	for count := len(nums); len(top) < k; count-- {
		top = append(top, buckets[count]...)
	}
	return top[:k]
}
