func recordSums(data []int) []int {
	var sums []int
	// i always points at a length, never inside a record.
	i := 0
	for i < len(data) {
		start := i + 1
		end := start + data[i]
		if end > len(data) {
			break
		}
		sum := 0
		for _, num := range data[start:end] {
			sum += num
		}
		sums = append(sums, sum)
		i = end
	}
	return sums
}
