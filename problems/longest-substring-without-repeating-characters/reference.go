func lengthOfLongestSubstring(s string) int {
	lastSeen := map[rune]int{}
	left, longest := 0, 0
	for right, character := range s {
		if previous, ok := lastSeen[character]; ok {
			// A copy that is already behind the window must not pull it
			// back.
			left = max(left, previous+1)
		}
		lastSeen[character] = right
		longest = max(longest, right-left+1)
	}
	return longest
}
