func numDistinct(s string, t string) int {
	// ways[j] counts the ways to spell the first j letters of t.
	ways := make([]int, len(t)+1)
	ways[0] = 1
	for i := range len(s) {
		// Right to left, so that ways[j] has not used this letter yet.
		for j := len(t) - 1; j >= 0; j-- {
			if s[i] == t[j] {
				ways[j+1] += ways[j]
			}
		}
	}
	return ways[len(t)]
}
