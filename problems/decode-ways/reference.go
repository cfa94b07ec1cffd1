func numDecodings(s string) int {
	// The readings of the prefixes that end two digits back and one
	// digit back.
	earlier, ways := 0, 1
	for i := range s {
		next := 0
		if s[i] != '0' {
			next += ways
		}
		if i > 0 && "10" <= s[i-1:i+1] && s[i-1:i+1] <= "26" {
			next += earlier
		}
		earlier, ways = ways, next
	}
	return ways
}
