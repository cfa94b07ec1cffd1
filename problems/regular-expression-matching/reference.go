func isMatch(s string, p string) bool {
	// matches[i][j] is for the first i letters and the first j symbols.
	matches := make([][]bool, len(s)+1)
	for i := range matches {
		matches[i] = make([]bool, len(p)+1)
	}
	matches[0][0] = true
	for i, row := range matches {
		fits := func(symbol byte) bool {
			return i > 0 && (symbol == '.' || symbol == s[i-1])
		}
		for j := 1; j <= len(p); j++ {
			if p[j-1] == '*' {
				// Take nothing, or take one letter and stay.
				row[j] = row[j-2] || (fits(p[j-2]) && matches[i-1][j])
			} else {
				row[j] = fits(p[j-1]) && matches[i-1][j-1]
			}
		}
	}
	return matches[len(s)][len(p)]
}
