func lengthOfLIS(nums []int) int {
	// tails[k] is the smallest value that ends a rising sequence of
	// k + 1 items.
	var tails []int
	for _, item := range nums {
		place := sort.SearchInts(tails, item)
		if place == len(tails) {
			tails = append(tails, item)
		} else {
			tails[place] = item
		}
	}
	return len(tails)
}
