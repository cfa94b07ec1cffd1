func search(nums []int, target int) int {
	low, high := 0, len(nums)-1
	for low <= high {
		middle := (low + high) / 2
		value := nums[middle]
		if value == target {
			return middle
		}
		// One half is in order, and its ends say whether it can hold
		// the target.
		var isOnLeft bool
		if nums[low] <= value {
			isOnLeft = nums[low] <= target && target < value
		} else {
			isOnLeft = !(value < target && target <= nums[high])
		}
		if isOnLeft {
			high = middle - 1
		} else {
			low = middle + 1
		}
	}
	return -1
}
