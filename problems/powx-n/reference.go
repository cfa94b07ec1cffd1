func myPow(x float64, n int) float64 {
	base, exponent := x, n
	if n < 0 {
		base, exponent = 1/x, -n
	}
	result := 1.0
	for exponent > 0 {
		if exponent%2 == 1 {
			result *= base
		}
		base *= base
		exponent /= 2
	}
	return result
}
