func reverseBits(n int) int {
	reversed := 0
	// Every round counts: the leading zeros of n become trailing zeros.
	for range 32 {
		reversed = reversed<<1 | n&1
		n >>= 1
	}
	return reversed
}
