func isInterleave(s1 string, s2 string, s3 string) bool {
	if len(s1)+len(s2) != len(s3) {
		return false
	}
	// fits[j]: can i letters of s1 and j of s2 build the start of s3?
	fits := make([]bool, len(s2)+1)
	for i := 0; i <= len(s1); i++ {
		for j := 0; j <= len(s2); j++ {
			fromS1 := i > 0 && fits[j] && s1[i-1] == s3[i+j-1]
			fromS2 := j > 0 && fits[j-1] && s2[j-1] == s3[i+j-1]
			fits[j] = fromS1 || fromS2 || i+j == 0
		}
	}
	return fits[len(s2)]
}
