func longestConsecutive(nums []int) int {
	present := make(map[int]bool, len(nums))
	for _, num := range nums {
		present[num] = true
	}
	longest := 0
	for start := range present {
		// Walking only from a run's first number visits each number
		// once.
		if !present[start-1] {
			length := 1
			for present[start+length] {
				length++
			}
			longest = max(longest, length)
		}
	}
	return longest
}
