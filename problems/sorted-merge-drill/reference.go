func onlyInOne(a []int, b []int) []int {
	var merged []int
	i, j := 0, 0
	for i < len(a) && j < len(b) {
		switch {
		case a[i] < b[j]:
			merged = append(merged, a[i])
			i++
		case b[j] < a[i]:
			merged = append(merged, b[j])
			j++
		default:
			i++
			j++
		}
	}
	// One list has run out. The rest of the other follows as it is.
	merged = append(merged, a[i:]...)
	return append(merged, b[j:]...)
}
