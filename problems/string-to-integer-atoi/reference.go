func myAtoi(s string) int {
	i, sign, value := 0, 1, 0
	for i < len(s) && s[i] == ' ' {
		i++
	}
	if i < len(s) && (s[i] == '+' || s[i] == '-') {
		if s[i] == '-' {
			sign = -1
		}
		i++
	}
	for ; i < len(s) && '0' <= s[i] && s[i] <= '9'; i++ {
		digit := int(s[i] - '0')
		// Tested first, while value still fits in 32 bits.
		if value > (math.MaxInt32-digit)/10 {
			if sign == 1 {
				return math.MaxInt32
			}
			return math.MinInt32
		}
		value = value*10 + digit
	}
	return sign * value
}
