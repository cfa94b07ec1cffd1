func addBinary(a string, b string) string {
	i, j := len(a)-1, len(b)-1
	var carry byte
	// Lowest digit first.
	var digits []byte
	for i >= 0 || j >= 0 || carry > 0 {
		total := carry
		if i >= 0 {
			total += a[i] - '0'
		}
		if j >= 0 {
			total += b[j] - '0'
		}
		digits = append(digits, '0'+total%2)
		carry = total / 2
		i, j = i-1, j-1
	}
	slices.Reverse(digits)
	return string(digits)
}
