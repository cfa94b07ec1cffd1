func maxArea(height []int) int {
	left, right, most := 0, len(height)-1, 0
	for left < right {
		most = max(most, min(height[left], height[right])*(right-left))
		// The shorter wall can do no better with any closer partner.
		if height[left] < height[right] {
			left++
		} else {
			right--
		}
	}
	return most
}
