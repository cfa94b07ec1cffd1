func withoutLonelyOneBits(n int) int {
	// Each shift lines every digit up with one of its neighbours.
	besideAOne := n<<1 | n>>1
	return n & besideAOne
}
