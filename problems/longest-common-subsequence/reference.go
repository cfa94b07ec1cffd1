func longestCommonSubsequence(text1 string, text2 string) int {
	// common[j] is the answer for the letters of text1 so far and the
	// first j of text2.
	common := make([]int, len(text2)+1)
	for _, letter := range text1 {
		diagonal := 0
		for j, other := range text2 {
			above := common[j+1]
			if letter == other {
				common[j+1] = diagonal + 1
			} else {
				common[j+1] = max(above, common[j])
			}
			diagonal = above
		}
	}
	return common[len(text2)]
}
