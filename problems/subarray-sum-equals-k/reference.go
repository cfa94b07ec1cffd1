func subarraySum(nums []int, k int) int {
	// The empty prefix lets a subarray start at index 0.
	seen := map[int]int{0: 1}
	prefix, count := 0, 0
	for _, num := range nums {
		prefix += num
		// Looking first keeps a prefix from matching itself.
		count += seen[prefix-k]
		seen[prefix]++
	}
	return count
}
