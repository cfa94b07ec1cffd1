func rangeXors(nums []int, ranges [][]int) []int {
	// prefix[i] is the XOR of the first i items.
	prefix := make([]int, len(nums)+1)
	for i, num := range nums {
		prefix[i+1] = prefix[i] ^ num
	}
	results := make([]int, len(ranges))
	for i, ends := range ranges {
		left, right := ends[0], ends[1]
		// The items before left are in both, so they cancel.
		results[i] = prefix[right+1] ^ prefix[left]
	}
	return results
}
