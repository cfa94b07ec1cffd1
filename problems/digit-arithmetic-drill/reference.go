func scaleUp(base int, digits []int, factor int) []int {
	var result []int
	carry := 0
	// Go on while there are digits or a carry.
	for i := 0; i < len(digits) || carry > 0; i++ {
		total := carry
		if i < len(digits) {
			total += digits[i] * factor
		}
		result = append(result, total%base)
		carry = total / base
	}
	return result
}
