func isHappy(n int) bool {
	seen := map[int]bool{}
	// A repeat means a cycle.
	for n != 1 && !seen[n] {
		seen[n] = true
		sum := 0
		for ; n > 0; n /= 10 {
			digit := n % 10
			sum += digit * digit
		}
		n = sum
	}
	return n == 1
}
