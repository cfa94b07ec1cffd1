func longestHotelStay(rates []int, budget int) int {
	left, total, longest := 0, 0, 0
	for right, rate := range rates {
		total += rate
		// This may empty the window, whose total of 0 always fits.
		for total > budget {
			total -= rates[left]
			left++
		}
		longest = max(longest, right-left+1)
	}
	return longest
}
