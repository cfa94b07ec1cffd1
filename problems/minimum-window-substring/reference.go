func minWindow(s string, t string) string {
	// Copies of each letter that the window lacks; negative for a
	// surplus.
	var need [128]int
	for _, letter := range t {
		need[letter]++
	}
	left, missing, best := 0, len(t), ""
	for right, letter := range s {
		if need[letter] > 0 {
			missing--
		}
		need[letter]--
		for ; missing == 0; left++ {
			if best == "" || right-left+1 < len(best) {
				best = s[left : right+1]
			}
			need[s[left]]++
			if need[s[left]] > 0 {
				missing++
			}
		}
	}
	return best
}
