func partition(s string) [][]string {
	var found [][]string
	var pieces []string
	var extend func(start int)
	extend = func(start int) {
		if start == len(s) {
			found = append(found, slices.Clone(pieces))
			return
		}
		for end := start; end < len(s); end++ {
			if piece := s[start : end+1]; isPalindrome(piece) {
				pieces = append(pieces, piece)
				extend(end + 1)
				pieces = pieces[:len(pieces)-1]
			}
		}
	}
	extend(0)
	return found
}

func isPalindrome(piece string) bool {
	for i, j := 0, len(piece)-1; i < j; i, j = i+1, j-1 {
		if piece[i] != piece[j] {
			return false
		}
	}
	return true
}
