func reverse(x int) int {
	result := 0
	for x != 0 {
		// A tenth digit is at most 2, so only the * 10 can overflow.
		if result > math.MaxInt32/10 || result < math.MinInt32/10 {
			return 0
		}
		// The remainder has the sign of x.
		result = result*10 + x%10
		x /= 10
	}
	return result
}
