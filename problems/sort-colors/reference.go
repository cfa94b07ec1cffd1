func sortColors(nums []int) {
	// 0s lie before low, 1s from there to i, and 2s from high on.
	low, i, high := 0, 0, len(nums)
	for i < high {
		switch nums[i] {
		case 0:
			nums[i], nums[low] = nums[low], nums[i]
			low++
			i++
		case 1:
			i++
		default:
			// The item that arrives is unread, so i stays.
			high--
			nums[i], nums[high] = nums[high], nums[i]
		}
	}
}
