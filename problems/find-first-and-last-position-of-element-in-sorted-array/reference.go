func searchRange(nums []int, target int) []int {
	first, after := lowerBound(nums, target), lowerBound(nums, target+1)
	if first == after {
		return []int{-1, -1}
	}
	return []int{first, after - 1}
}

// The first index whose item is at least value, or the length.
func lowerBound(nums []int, value int) int {
	low, high := 0, len(nums)
	for low < high {
		middle := low + (high-low)/2
		if nums[middle] < value {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}
