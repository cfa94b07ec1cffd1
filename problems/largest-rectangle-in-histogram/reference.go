func largestRectangleArea(heights []int) int {
	best := 0
	// Indexes of the bars whose rectangles have not ended yet.
	var rising []int
	// An extra bar of height 0 ends every rectangle.
	for i, height := range append(heights, 0) {
		for len(rising) > 0 && heights[rising[len(rising)-1]] >= height {
			top := rising[len(rising)-1]
			rising = rising[:len(rising)-1]
			left := 0
			if len(rising) > 0 {
				left = rising[len(rising)-1] + 1
			}
			best = max(best, heights[top]*(i-left))
		}
		rising = append(rising, i)
	}
	return best
}
