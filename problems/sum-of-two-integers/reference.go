func getSum(a int, b int) int {
	// XOR adds without carrying. The carries move left until they leave
	// the word.
	for b != 0 {
		a, b = a^b, (a&b)<<1
	}
	return a
}
