func search(nums []int, target int) int {
	low, high := 0, len(nums)-1
	for low <= high {
		middle := low + (high-low)/2
		if nums[middle] == target {
			return middle
		}
		if nums[middle] < target {
			low = middle + 1
		} else {
			high = middle - 1
		}
	}
	return -1
}
