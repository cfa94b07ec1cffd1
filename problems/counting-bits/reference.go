func countBits(n int) []int {
	ones := make([]int, n+1)
	for number := 1; number <= n; number++ {
		// A number's digits are those of its half, and one more.
		ones[number] = ones[number>>1] + number&1
	}
	return ones
}
