func valleyRadii(heights []int) []int {
	radii := make([]int, len(heights))
	for centre := range heights {
		left, right := centre, centre
		// Check the bounds first. After one failed step, nothing wider
		// can work.
		for left > 0 && right+1 < len(heights) &&
			heights[left-1] > heights[left] &&
			heights[right+1] > heights[right] {
			left--
			right++
		}
		radii[centre] = right - centre
	}
	return radii
}
