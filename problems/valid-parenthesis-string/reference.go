func checkValidString(s string) bool {
	// The fewest and the most brackets that can be open.
	low, high := 0, 0
	for _, symbol := range s {
		switch symbol {
		case '(':
			low, high = low+1, high+1
		case ')':
			low, high = low-1, high-1
		default:
			low, high = low-1, high+1
		}
		if high < 0 {
			return false
		}
		// A choice that closes too many has already failed.
		low = max(low, 0)
	}
	return low == 0
}
