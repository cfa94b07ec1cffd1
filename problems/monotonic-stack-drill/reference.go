func visibleBehind(heights []int) []int {
	// The towers that are not hidden. Heights fall towards the top.
	var stack []int
	counts := make([]int, len(heights))
	for i, height := range heights {
		// Pop what this one hides, read the stack, then push.
		for len(stack) > 0 && stack[len(stack)-1] <= height {
			stack = stack[:len(stack)-1]
		}
		counts[i] = len(stack)
		stack = append(stack, height)
	}
	return counts
}
